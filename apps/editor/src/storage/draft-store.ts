// Drafts, their versions, and their games and reports, in the browser's database.
import { type Migration, Store, StoreError, type Transaction } from '@shamble/browser';
import { isRecord } from '@shamble/schema/internal';
import type { Bundle } from '../draft/contents.ts';
import type { Work } from '../draft/draft-file.ts';
import { Unopenable, unpack } from './packing.ts';

/** A draft, or one of its versions. */
export interface Saved {
  readonly id: string;
  readonly title: string;
  readonly savedAt: number;
  /** Its texts as `pack` gives them, so it carries its format. */
  readonly content: string;
  /** Its pictures and fonts. Their bytes are stored once, however many versions have them. */
  readonly assets?: readonly (readonly [path: string, key: string])[];
  /** Tells one tab's saves from another's. */
  readonly writer?: string;
  /** A version that stays until the author deletes it. */
  readonly isKept?: boolean;
}

export interface Save {
  readonly saved: Saved;
  /** The `savedAt` of the state that was edited, if it was ever stored. */
  readonly base: number | undefined;
  /** By the keys of `assets`. */
  readonly bytes?: ReadonlyMap<string, Uint8Array>;
}

export interface SaveResult {
  /** It has another id if another tab changed the draft meanwhile. */
  readonly saved: Saved;
  /** How many automatic versions made room. */
  readonly evicted: number;
  /** A version was due, and there was no room for it. */
  readonly lacksVersion: boolean;
}

const MOST_AUTOMATIC_VERSIONS = 40;
const VERSION_EVERY_MS = 2 * 60_000;
/** A save that leaves less than this share of the draft keeps what was there as a version. */
const SHRINKING = 0.8;

export const keyOf = {
  draft: (id: string): string => `draft/${id}`,
  version: (id: string, savedAt: number | '' = ''): string => `version/${id}/${savedAt}`,
  bytes: (id: string, key = ''): string => `bytes/${id}/${key}`,
  work: (id: string, path = ''): string => `work/${id}/${path}`,
  folder: (id: string): string => `folder/${id}`,
};

export function newId(): string {
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, part) => id + part.toString(36), '');
}

/** Whatever is stored, as a record that can be listed and downloaded, if not opened. */
export function savedFrom(id: string, value: unknown): Saved {
  const fields = isRecord(value) ? value : {};
  const { title, savedAt, content, assets, writer, isKept } = fields;
  return {
    id,
    title: typeof title === 'string' ? title : 'A damaged draft',
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    content:
      typeof content === 'string'
        ? content
        : typeof value === 'string'
          ? value
          : JSON.stringify(value ?? ''),
    ...(Array.isArray(assets) && assets.every(Array.isArray) && { assets: assets as [] }),
    ...(typeof writer === 'string' && { writer }),
    ...(isKept === true && { isKept }),
  };
}

const newestFirst = (one: Saved, other: Saved): number => other.savedAt - one.savedAt;

const isSame = (one: Saved, other: Saved): boolean =>
  one.content === other.content && String(one.assets ?? '') === String(other.assets ?? '');

type Reader = Pick<Transaction, 'get' | 'entries'>;

async function draftIn(store: Reader, id: string): Promise<Saved | undefined> {
  const value = await store.get(keyOf.draft(id));
  return value === undefined ? undefined : savedFrom(id, value);
}

async function versionsIn(store: Reader, id?: string): Promise<Saved[]> {
  const entries = await store.entries(id === undefined ? 'version/' : keyOf.version(id));
  return entries
    .map(([key, value]) => {
      const [, own = '', savedAt] = key.split('/');
      return { ...savedFrom(own, value), savedAt: Number(savedAt) };
    })
    .sort(newestFirst);
}

/** Deletes versions of one draft, and the pictures that nothing else has. */
async function dropVersions(store: Transaction, id: string, gone: readonly Saved[]): Promise<void> {
  if (gone.length === 0) return;
  for (const { savedAt } of gone) await store.delete(keyOf.version(id, savedAt));
  const left = [await draftIn(store, id), ...(await versionsIn(store, id))];
  const used = left.flatMap((saved) => saved?.assets ?? []).map(([, key]) => keyOf.bytes(id, key));
  for (const key of await store.keys(keyOf.bytes(id)))
    if (!used.includes(key)) await store.delete(key);
}

async function isVersionDue(store: Transaction, before: Saved, next: Saved): Promise<boolean> {
  const times = (await store.keys(keyOf.version(before.id))).map((key) =>
    Number(key.split('/')[2]),
  );
  if (times.includes(before.savedAt)) return false;
  return (
    next.savedAt - Math.max(0, ...times) >= VERSION_EVERY_MS ||
    next.content.length < before.content.length * SHRINKING ||
    (next.assets?.length ?? 0) < (before.assets?.length ?? 0)
  );
}

/** Writes a draft. If that would overwrite another tab's work, it becomes a draft of its own. */
export async function putDraft(
  store: Transaction,
  { saved: wanted, base, bytes }: Save,
  withVersion = true,
): Promise<Saved> {
  const before = await draftIn(store, wanted.id);
  const isOwn = before?.writer !== undefined && before.writer === wanted.writer;
  if (before && (isSame(before, wanted) || (isOwn && before.savedAt >= wanted.savedAt)))
    return before;
  const clashes = before !== undefined && !isOwn && before.savedAt !== base;
  const saved = clashes ? { ...wanted, id: newId() } : wanted;
  const stored = await store.keys(keyOf.bytes(saved.id));
  for (const [, key] of saved.assets ?? []) {
    if (stored.includes(keyOf.bytes(saved.id, key))) continue;
    const data = bytes?.get(key) ?? (await store.get(keyOf.bytes(wanted.id, key)));
    await store.put(keyOf.bytes(saved.id, key), data);
  }
  await store.put(keyOf.draft(saved.id), saved);
  if (before && !clashes && withVersion && (await isVersionDue(store, before, saved))) {
    await store.put(keyOf.version(before.id, before.savedAt), before);
    const automatic = (await versionsIn(store, before.id)).filter(({ isKept }) => !isKept);
    await dropVersions(store, before.id, automatic.slice(MOST_AUTOMATIC_VERSIONS));
  }
  return saved;
}

const isFull = (error: unknown): boolean => error instanceof StoreError && error.trouble === 'full';

export class DraftStore {
  readonly database: Store;

  constructor(migrations: readonly Migration[], name = 'shamble-editor') {
    this.database = new Store(name, migrations);
  }

  /** A draft of which only versions are left counts as damaged, and not as gone. */
  async get(id: string): Promise<Saved | undefined> {
    const saved = await draftIn(this.database, id);
    if (saved) return saved;
    const [latest] = await this.versions(id);
    return latest && { ...latest, content: '' };
  }

  /** The newest first. */
  async drafts(): Promise<Saved[]> {
    const keys = [
      ...(await this.database.keys('draft/')),
      ...(await this.database.keys('version/')),
    ];
    const ids = new Set(keys.map((key) => key.split('/')[1] ?? ''));
    const drafts = await Promise.all([...ids].map((id) => this.get(id)));
    return drafts.filter((saved) => saved !== undefined).sort(newestFirst);
  }

  /** The newest first. */
  versions(id: string): Promise<Saved[]> {
    return versionsIn(this.database, id);
  }

  /** Throws `Unopenable` if its texts are damaged. Pictures that are gone are named. */
  async read(saved: Saved): Promise<Bundle & { missing: string[] }> {
    const { files: texts, active } = unpack(saved.content);
    const files = new Map(texts);
    const missing: string[] = [];
    for (const [path, key] of saved.assets ?? []) {
      const bytes = await this.database.get(keyOf.bytes(saved.id, key));
      if (bytes instanceof Uint8Array) files.set(path, bytes);
      else missing.push(path);
    }
    return { files, active, missing };
  }

  /** If there is no room even without automatic versions, it throws. */
  async save(save: Save): Promise<SaveResult> {
    const put = (withVersion: boolean) => (store: Transaction) =>
      putDraft(store, save, withVersion);
    try {
      const [saved, evicted] = await this.#makingRoom(put(true));
      return { saved, evicted, lacksVersion: false };
    } catch (error) {
      if (!isFull(error)) throw error;
      const [saved, evicted] = await this.#makingRoom(put(false));
      return { saved, evicted, lacksVersion: true };
    }
  }

  /** Adds a state of a draft to its versions. It returns how many automatic ones made room. */
  async keep(saved: Saved, isKept: boolean): Promise<number> {
    const key = keyOf.version(saved.id, saved.savedAt);
    const [, evicted] = await this.#makingRoom(async (store) => {
      if (isKept || !(await store.get(key))) await store.put(key, { ...saved, isKept });
    });
    return evicted;
  }

  removeVersion(version: Saved): Promise<void> {
    return this.database.transact((store) => dropVersions(store, version.id, [version]));
  }

  /** With its versions, pictures, games and reports. */
  remove(id: string): Promise<void> {
    return this.database.transact(async (store) => {
      for (const prefix of [keyOf.version(id), keyOf.bytes(id), keyOf.work(id)])
        for (const key of await store.keys(prefix)) await store.delete(key);
      await store.delete(keyOf.folder(id));
      await store.delete(keyOf.draft(id));
    });
  }

  /** The games and reports of a draft, by the paths of its files. */
  async workOf(id: string): Promise<Map<string, Work>> {
    const entries = await this.database.entries(keyOf.work(id));
    return new Map(
      entries.map(([key, work]) => [key.slice(keyOf.work(id).length), isRecord(work) ? work : {}]),
    );
  }

  /** Changes some parts of the work under each key. Without any parts, the key goes. */
  async saveWork(changes: ReadonlyMap<string, Work | undefined>): Promise<void> {
    await this.#makingRoom(async (store) => {
      for (const [key, parts] of changes) {
        const before = await store.get(key);
        if (parts) await store.put(key, { ...(isRecord(before) && before), ...parts });
        else await store.delete(key);
      }
    });
  }

  /** Old automatic versions go in the same transaction, so none is lost if the write still fails. */
  async #makingRoom<T>(write: (store: Transaction) => Promise<T>): Promise<[T, evicted: number]> {
    let spare: Saved[] | undefined;
    for (let count = 0; ; count = 2 * count || 1) {
      const gone = spare?.slice(0, count) ?? [];
      try {
        const result = await this.database.transact(async (store) => {
          for (const version of gone) await dropVersions(store, version.id, [version]);
          return write(store);
        });
        return [result, gone.length];
      } catch (error) {
        if (!isFull(error)) throw error;
        spare ??= (await versionsIn(this.database)).filter(({ isKept }) => !isKept).reverse();
        if (count >= spare.length) throw error;
      }
    }
  }
}

export function isDamaged({ content }: Saved): boolean {
  try {
    unpack(content);
    return false;
  } catch (error) {
    if (error instanceof Unopenable) return true;
    throw error;
  }
}
