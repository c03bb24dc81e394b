import { type ContentKind, type Pack, packsInUse } from '@shamble/schema';
import { library, packs } from '../lib/games.ts';
import { filesFor } from './kit/editions.ts';

/** Packs and those beneath them, with only the kinds of file that a tool reads. */
export function packsWith(ids: readonly string[], kinds: readonly ContentKind[]): Pack[] {
  return packsInUse(library, ids).map(({ manifest, files }) => ({
    manifest,
    files: files.filter(({ content }) => kinds.includes(content.kind)),
  }));
}

/** The packs that the site shows, and the built-in one that a tool needs even if it is hidden. */
export function sitePacks(needed: string): Pack[] {
  const ids = new Set([...packs.map(({ id }) => id), needed]);
  return [...ids].flatMap((id) => library.get(id) ?? []);
}

/** Every pack with cards or zombies for Zombicide, as the spawn deck and the odds need them. */
export function zombicidePacks(): Pack[] {
  const ids = [...library.values()].flatMap((pack) => {
    const files = [...filesFor('first', pack, library), ...filesFor('second', pack, library)];
    return files.flatMap(({ uses }) => [...uses, pack.manifest.id]);
  });
  return packsWith(ids, ['deck', 'skills', 'survivors', 'zombies']);
}
