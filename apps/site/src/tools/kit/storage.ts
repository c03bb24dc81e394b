import { Store, StoreError } from '@shamble/browser';
import {
  freshHistory,
  type History,
  historyText,
  over,
  type Reading,
  readHistory,
  type Slot,
} from './history.ts';

const LOCAL_PREFIX = 'shamble.tools.';

/** A tool's data, as it stands in this tab. */
export interface Kept<T> extends Reading<T> {
  /** What is stored, for as long as it cannot be read. */
  readonly damagedText?: string;
  /** Why the last changes are not stored. */
  readonly unsaved?: StoreError['trouble'] | undefined;
}

/** Keeps one tool's history in the browser's store, in step with other tabs. */
export class ToolStorage<T> {
  readonly #slot: Slot<T>;
  readonly #store: Store;
  readonly #show: (kept: Kept<T>) => void;
  #kept: Kept<T>;
  /** The stored text that this tab last read or wrote. */
  #seen: unknown;
  #writing = 0;
  #hasLeftWord = false;

  constructor(slot: Slot<T>, show: (kept: Kept<T>) => void) {
    this.#slot = slot;
    this.#show = show;
    this.#kept = { history: freshHistory(slot) };
    // The first version kept everything in localStorage, and a closing tab still leaves word there.
    this.#store = new Store('shamble-tools', [
      {
        prefix: LOCAL_PREFIX + slot.name,
        move: async (_, text, store) => {
          const { history, damage } = readHistory(slot, text);
          const before = await store.get(slot.name);
          if (typeof before !== 'string') return store.put(slot.name, text);
          const isNews = !damage && before !== text;
          if (isNews) await store.put(slot.name, this.#textAfter(history, before));
        },
      },
    ]);
  }

  /** Shows what is stored, now and whenever another tab changes it. */
  async open(): Promise<void> {
    await this.#load();
    this.#show(this.#kept);
    this.#store.watch((keys) => keys.includes(this.#slot.name) && this.#load());
    // A tab in the background may have been frozen, and have missed the news.
    addEventListener('visibilitychange', () =>
      document.hidden ? this.#leaveWord() : this.#load(),
    );
    addEventListener('pagehide', () => this.#leaveWord());
  }

  async save(history: History<T>): Promise<void> {
    const { name } = this.#slot;
    this.#set({ history, unsaved: this.#kept.unsaved });
    this.#writing++;
    try {
      await this.#store.transact(async (store) => {
        const theirs = await store.get(name);
        if (typeof theirs === 'string' && theirs !== this.#seen)
          this.#set({ ...this.#kept, history: over(this.#slot, this.#kept.history, theirs) });
        const text = historyText(this.#slot, this.#kept.history);
        await store.put(name, text);
        this.#seen = text;
      });
      if (this.#kept.unsaved) this.#set({ ...this.#kept, unsaved: undefined });
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#writing--;
      if (this.#writing === 0 && !this.#kept.unsaved) this.#takeWordBack();
    }
  }

  async #load(): Promise<void> {
    try {
      const text = await this.#store.get(this.#slot.name);
      // What is not yet stored is newer, and is merged with the other tab's as it is written.
      const isAhead = this.#writing > 0 || this.#kept.unsaved !== undefined;
      if (text === undefined || text === this.#seen || isAhead) return;
      this.#seen = text;
      this.#showText(typeof text === 'string' ? text : JSON.stringify(text));
    } catch (error) {
      // What could not be moved into the store is still there to go on with.
      if (this.#seen === undefined && !this.#kept.unsaved)
        this.#locally((key) => this.#showText(localStorage.getItem(key)));
      this.#fail(error);
    }
  }

  #showText(text: string | null): void {
    if (text === null) return;
    const reading = readHistory(this.#slot, text);
    this.#set(reading.damage ? { ...reading, damagedText: text } : reading);
  }

  #textAfter(history: History<T>, before: string): string {
    const known = [history.present, ...history.past].map((value) => JSON.stringify(value));
    const isKnown = known.includes(JSON.stringify(readHistory(this.#slot, before).history.present));
    return historyText(this.#slot, isKnown ? history : over(this.#slot, history, before));
  }

  /** A closing tab may not finish a write to the store, but it can to localStorage. */
  #leaveWord(): void {
    if (this.#writing === 0 && !this.#kept.unsaved) return;
    if (this.#kept.damage || this.#kept.history.present === this.#slot.initial) return;
    this.#hasLeftWord = true;
    this.#locally((key) => localStorage.setItem(key, historyText(this.#slot, this.#kept.history)));
  }

  #takeWordBack(): void {
    if (this.#hasLeftWord) this.#locally((key) => localStorage.removeItem(key));
    this.#hasLeftWord = false;
  }

  #locally(change: (key: string) => void): void {
    try {
      change(LOCAL_PREFIX + this.#slot.name);
    } catch {
      // It is forbidden or full, and the player has been told so about the store.
    }
  }

  #fail(error: unknown): void {
    if (!(error instanceof StoreError)) throw error;
    this.#set({ ...this.#kept, unsaved: error.trouble });
  }

  #set(kept: Kept<T>): void {
    this.#kept = kept;
    this.#show(kept);
  }
}
