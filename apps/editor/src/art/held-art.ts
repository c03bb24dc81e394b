import { signal } from '@preact/signals';
import { requestPersistence, Store } from '@shamble/browser';
import { type Art, readArt } from '@shamble/render';
import type { FileEntry } from '@shamble/schema';

// A store of its own, so that art can never travel with a draft, a link or a zip.
const store = new Store('shamble-art');

/** The art packs that the user has loaded in this browser. */
export const heldArt = signal<Art | undefined>(undefined);

async function refresh(): Promise<void> {
  const files = (await store.entries('')).flatMap(([name, bytes]) =>
    bytes instanceof Uint8Array ? [[name, bytes] as const] : [],
  );
  heldArt.value = files.length > 0 ? new Map(files) : undefined;
}

/** Boards keep our own drawing where the browser allows no storage. */
export function startArt(): void {
  const quietly = (): unknown => refresh().catch(() => undefined);
  quietly();
  store.watch(quietly);
}

/** Keeps the art in some zips, and returns what was left out. Throws if they hold none. */
export async function addArt(files: readonly FileEntry[]): Promise<string[]> {
  const { art, warnings } = readArt(files);
  await store.transact(async (pictures) => {
    for (const [name, bytes] of art) await pictures.put(name, bytes);
  });
  requestPersistence();
  await refresh();
  return warnings;
}

export async function removeArt(folder: string): Promise<void> {
  await store.transact(async (pictures) => {
    for (const name of await pictures.keys(`${folder}/`)) await pictures.delete(name);
  });
  await refresh();
}
