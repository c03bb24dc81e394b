import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { requestPersistence } from '@shamble/browser';
import { counted, messageOf } from '@shamble/schema/internal';
import { type Contents, titleOf } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import type { Work } from '../draft/draft-file.ts';
import { notify } from '../ui/notices.tsx';
import { DraftStore, keyOf, newId, type Save, type Saved } from './draft-store.ts';
import { migrations } from './migrations.ts';
import { pack } from './packing.ts';
import { leaveBehind } from './unsaved.ts';
import { WorkKeeper } from './work-keeper.ts';

export const store = new DraftStore(migrations);

/** Where a draft comes from. Something that is only being looked at is stored at its first change. */
export interface Origin {
  /** Its entry in the store, if it has one. */
  readonly saved?: Saved | undefined;
  /** The pack of the site that it shows, if any. Games of it are kept under that name. */
  readonly shown?: string | undefined;
  /** The games and reports of its files. */
  readonly work: ReadonlyMap<string, Work>;
}

export const ownerOfWork = (id: string | undefined, shown = ''): string => id ?? `shown/${shown}`;

const PAUSE_MS = 400;
/** Typing without a pause is saved this often. */
const LONGEST_WAIT_MS = 10_000;

/** Keeps a draft in the browser's store, in step with other tabs. */
export class Autosave {
  /** It has none while it is only being looked at. */
  readonly id = signal<string | undefined>(undefined);
  /** Why the last save failed. */
  readonly failure = signal<string | undefined>(undefined);
  /** The browser has refused to promise that it will keep what is stored. */
  readonly mayBeCleared = signal(false);
  readonly work: WorkKeeper;

  readonly #draft: Draft;
  readonly #writer = newId();
  /** The contents as they were last stored. Nothing, if they must be stored as they are. */
  readonly #storedContents = signal<Contents | undefined>(undefined);
  readonly #assetKeys = new WeakMap<Uint8Array, string>();
  #stored: Saved | undefined;
  #clock = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(draft: Draft, { saved, shown, work }: Origin) {
    this.#draft = draft;
    this.#take(saved, draft.contents);
    const owner = computed(() => ownerOfWork(this.id.value, shown));
    this.work = new WorkKeeper(draft, store, owner, work);
  }

  get isDirty(): boolean {
    return this.#draft.contents !== this.#storedContents.value;
  }

  /** It returns how to stop. */
  start(): () => void {
    let deadline = 0;
    const listening = new AbortController();
    for (const event of ['visibilitychange', 'pagehide', 'beforeunload'])
      addEventListener(event, (leaving) => this.#leave(leaving), listening);
    const stops = [
      effect(() => {
        if (!this.isDirty) return undefined;
        untracked(() => this.#ensureId());
        if (deadline < Date.now()) deadline = Date.now() + LONGEST_WAIT_MS;
        const timer = setTimeout(() => this.flush(), Math.min(PAUSE_MS, deadline - Date.now()));
        return () => clearTimeout(timer);
      }),
      effect(() => {
        if (this.id.value || this.work.hasAny)
          requestPersistence().then((isGranted) => (this.mayBeCleared.value = !isGranted));
      }),
      store.database.watch((keys) => {
        if (keys.includes(keyOf.draft(this.id.peek() ?? ''))) this.#inTurn(() => this.#follow());
      }),
      this.work.start(),
      () => listening.abort(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Saves what is waiting, and says whether all is safe. */
  flush(): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.isDirty) await this.#save();
      await this.work.flush();
      return this.failure.peek() === undefined;
    });
  }

  /** Stores it even if nothing has changed. */
  saveNow(): Promise<boolean> {
    this.#storedContents.value = undefined;
    return this.flush();
  }

  /** Adds the present state to the versions, and says whether it could. */
  async keepVersion(isKept: boolean): Promise<boolean> {
    this.#draft.settle();
    if (!(await this.saveNow()) || !this.#stored) return false;
    try {
      this.#tellOfRoom(await store.keep(this.#stored, isKept));
      return true;
    } catch (error) {
      notify(`The present version could not be kept. ${messageOf(error)}`, 'warning');
      return false;
    }
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #ensureId(): string {
    this.id.value ??= newId();
    return this.id.value;
  }

  #take(saved: Saved | undefined, contents: Contents): void {
    for (const [path, key] of saved?.assets ?? []) {
      const bytes = contents.get(path);
      if (bytes instanceof Uint8Array) this.#assetKeys.set(bytes, key);
    }
    this.#stored = saved;
    batch(() => {
      this.id.value = saved?.id;
      this.#storedContents.value = contents;
      this.failure.value = undefined;
    });
  }

  #toSave(): Required<Save> {
    const { bundle } = this.#draft;
    const bytes = new Map<string, Uint8Array>();
    const assets = [...bundle.files].flatMap(([path, data]) => {
      if (typeof data === 'string') return [];
      const key = this.#assetKeys.get(data) ?? newId();
      this.#assetKeys.set(data, key);
      bytes.set(key, data);
      return [[path, key] as const];
    });
    const base = this.#stored?.savedAt;
    this.#clock = Math.max(Date.now(), this.#clock + 1, (base ?? 0) + 1);
    const saved = {
      id: this.#ensureId(),
      title: titleOf(bundle),
      savedAt: this.#clock,
      content: pack(bundle),
      assets,
      writer: this.#writer,
    };
    return { saved, base, bytes };
  }

  async #save(): Promise<void> {
    const [{ contents }, save] = [this.#draft, this.#toSave()];
    try {
      const { saved, evicted, lacksVersion } = await store.save(save);
      this.#take(saved, contents);
      if (!this.isDirty) leaveBehind(this.#writer, undefined);
      this.#tellOfRoom(evicted);
      if (lacksVersion)
        notify(
          "This browser's store is full: the draft is saved, but no version of it.",
          'warning',
        );
      if (saved.id !== save.saved.id)
        notify(
          'Another tab changed this draft too. Both are kept: yours is now a separate draft.',
          'warning',
        );
    } catch (error) {
      this.failure.value = messageOf(error);
    }
  }

  #tellOfRoom(evicted: number): void {
    if (evicted === 0) return;
    const versions = counted(evicted, 'old automatic version');
    notify(`This browser's store is nearly full: ${versions} made room.`, 'warning');
  }

  /** A tab with nothing unsaved follows another that edits the same draft. */
  async #follow(): Promise<void> {
    const theirs = await store.get(this.id.peek() ?? '');
    if (!theirs) {
      notify('Another tab deleted this draft. Any change here saves it again.', 'warning');
      return;
    }
    const { files } = await store.read(theirs);
    if (this.isDirty || this.#draft.unwritten.peek()) return;
    batch(() => {
      this.#draft.change(files);
      this.#take(theirs, files);
    });
  }

  #leave(event: Event): void {
    this.#draft.settle();
    const save = this.isDirty ? this.#toSave() : undefined;
    const hasNewBytes = save && String(save.saved.assets) !== String(this.#stored?.assets ?? '');
    const isSafe = !save || (leaveBehind(this.#writer, save) && !hasNewBytes);
    if (
      event.type === 'beforeunload' &&
      (!isSafe || this.failure.peek() || this.work.failure.peek())
    )
      event.preventDefault();
    this.flush();
  }
}
