// Drafts and their versions in Web Storage. It is synchronous, so a closing tab can still save.
import { type Bundle, pack } from './packing.ts';

export interface Saved {
  readonly id: string;
  readonly title: string;
  readonly savedAt: number;
  /** As `pack` gives it, so it carries its format. */
  readonly content: string;
}

export type Store = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

const DRAFTS = 'shamble-draft/';
const VERSIONS = 'shamble-version/';
const MOST_VERSIONS = 40;
const VERSION_EVERY_MS = 2 * 60_000;
/** A save that leaves less than this share of the draft keeps what was there as a version. */
const SHRINKING = 0.8;

export const keyOfDraft = (id: string): string => DRAFTS + id;
const keyOfVersion = ({ id, savedAt }: Saved): string => `${VERSIONS}${id}/${savedAt}`;

export class DraftStore {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): Saved | undefined {
    return this.#read(keyOfDraft(id));
  }

  /** The newest first. */
  drafts(): Saved[] {
    return this.#under(DRAFTS);
  }

  /** The newest first. */
  versions(id: string): Saved[] {
    return this.#under(`${VERSIONS}${id}/`);
  }

  /**
   * Saves a draft, and says how many old versions had to make room for it. If there is no room
   * even so, it throws and nothing has changed.
   */
  save(id: string, title: string, bundle: Bundle, now: number): { saved: Saved; evicted: number } {
    const saved = { id, title, savedAt: now, content: pack(bundle) };
    const before = this.get(id);
    const evicted = this.#writeMakingRoom(saved);
    if (before && evicted === 0) {
      const isDue = now - (this.versions(id)[0]?.savedAt ?? 0) >= VERSION_EVERY_MS;
      if (isDue || saved.content.length < before.content.length * SHRINKING) this.keep(before);
    }
    return { saved, evicted };
  }

  /** Keeps a state of a draft among its versions, and says whether there was room. */
  keep(state: Saved): boolean {
    if (!this.#write(keyOfVersion(state), state)) return false;
    for (const old of this.versions(state.id).slice(MOST_VERSIONS))
      this.#store.removeItem(keyOfVersion(old));
    return true;
  }

  remove(id: string): void {
    for (const version of this.versions(id)) this.#store.removeItem(keyOfVersion(version));
    this.#store.removeItem(keyOfDraft(id));
  }

  #writeMakingRoom(saved: Saved): number {
    if (this.#write(keyOfDraft(saved.id), saved)) return 0;
    const oldestFirst = this.#under(VERSIONS).reverse();
    for (const [index, version] of oldestFirst.entries()) {
      this.#store.removeItem(keyOfVersion(version));
      if (this.#write(keyOfDraft(saved.id), saved)) return index + 1;
    }
    for (const version of oldestFirst) this.#write(keyOfVersion(version), version);
    throw new Error("This browser's store is full.");
  }

  #write(key: string, saved: Saved): boolean {
    try {
      this.#store.setItem(key, JSON.stringify(saved));
      return true;
    } catch {
      return false;
    }
  }

  #read(key: string): Saved | undefined {
    try {
      const saved: Saved | null = JSON.parse(this.#store.getItem(key) ?? 'null');
      return typeof saved?.content === 'string' ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  #under(prefix: string): Saved[] {
    return Array.from({ length: this.#store.length }, (_, index) => this.#store.key(index))
      .flatMap((key) => (key?.startsWith(prefix) && this.#read(key)) || [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }
}
