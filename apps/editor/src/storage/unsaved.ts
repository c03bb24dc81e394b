// A closing page cannot wait for the database, so it leaves its last save in localStorage.
import { StoreError } from '@shamble/browser';
import type { DraftStore, Save } from './draft-store.ts';

const UNSAVED = 'shamble-unsaved/';

/** Leaves a writer's save for the next page, or takes it back. It says whether it could. */
export function leaveBehind(writer: string, save: Save | undefined): boolean {
  try {
    if (save)
      localStorage.setItem(
        UNSAVED + writer,
        JSON.stringify({ saved: save.saved, base: save.base }),
      );
    else localStorage.removeItem(UNSAVED + writer);
    return true;
  } catch {
    return false;
  }
}

function leftBehind(): [key: string, save: Save][] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(UNSAVED))
      .map(([key, text]) => [key, JSON.parse(text)]);
  } catch {
    // The browser's settings forbid storage, so nothing was left.
    return [];
  }
}

/** Stores what earlier pages left. It returns the titles of those for which there is no room yet. */
export async function takeInUnsaved(store: DraftStore): Promise<string[]> {
  const waiting: string[] = [];
  for (const [key, save] of leftBehind()) {
    try {
      await store.save(save);
      // Its tab may still be open, and have left a later one meanwhile.
      if (localStorage.getItem(key) === JSON.stringify(save)) localStorage.removeItem(key);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      waiting.push(save.saved.title);
    }
  }
  return waiting;
}
