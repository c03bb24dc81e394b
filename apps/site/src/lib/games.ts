import { readFileSync } from 'node:fs';
import site from 'virtual:shamble/site';
import { type Catalog, catalogFor, type Library, packsInUse, withPacks } from '@shamble/schema';
import type { PublishedPack } from '../collection/published.ts';

/** A pack as the site presents it. */
export interface Game {
  id: string;
  name: string;
  pack: PublishedPack;
  /** All that the pack and those beneath it define. */
  catalog: Catalog;
  /** The ids of the packs that it or any of its files builds on, and its own. */
  restsOn: string[];
}

export { site };

// Bytes cannot cross into the pages, so each pack's are read here.
for (const pack of site.packs) {
  const files = Object.entries(pack.served).map(
    ([path, address]) => [path, readFileSync(site.pictures[address] ?? '')] as const,
  );
  Object.assign(pack, { assets: new Map(files) });
}

/** The packs that the site does not show are here too. */
export const library: Library = withPacks(new Map(), site.packs);

const shown = site.packs.filter(({ manifest }) => site.shown.includes(manifest.id));
const all: Game[] = shown.map((pack) => {
  const { id, title } = pack.manifest;
  const uses = pack.files.flatMap(({ content }) =>
    content.kind === 'mission' || content.kind === 'setup' ? content.uses : [],
  );
  return {
    id,
    name: title,
    pack,
    catalog: catalogFor(library, [id]),
    restsOn: packsInUse(library, [id, ...uses]).map(({ manifest }) => manifest.id),
  };
});

const builtIn = all.filter(({ pack }) => pack.builtIn);
const coreOf = (game: Game): string => game.catalog.packs[0]?.manifest.id ?? game.id;
const familySize = (game: Game): number =>
  builtIn.filter((other) => coreOf(other) === coreOf(game)).length;

/** The built-in packs. Games with expansions come first, each followed by its expansions. */
export const games: Game[] = builtIn.toSorted(
  (a, b) =>
    familySize(b) - familySize(a) ||
    coreOf(a).localeCompare(coreOf(b)) ||
    a.catalog.packs.length - b.catalog.packs.length,
);

const fanPacks: Game[] = all
  .filter(({ pack }) => !pack.builtIn)
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

const byId = new Map<string | undefined, Game>(all.map((game) => [game.id, game]));

/** The packs that lead the site. */
export const featured: Game[] = site.featured.flatMap((id) => byId.get(id) ?? []);

/** Every pack that has pages. A collection's own come before the built-in ones. */
export const packs: Game[] = [
  ...new Set(featured.length > 0 ? [...featured, ...fanPacks, ...games] : [...games, ...fanPacks]),
];

export function findGame(id: string | undefined): Game | undefined {
  return byId.get(id);
}

/** The game of a page whose address has a `[pack]`. */
export function gameOfPage({ params }: { params: { pack?: string | undefined } }): Game {
  const game = findGame(params.pack);
  if (!game) throw new Error(`content/${params.pack}/ has rules pages but no pack.yaml.`);
  return game;
}

/** The games whose players want a pack's pages: those that rest on it, or that a fan pack is for. */
export function gamesPlayedWith({ id, pack, restsOn }: Game): Game[] {
  return games.filter((game) =>
    pack.builtIn ? game.restsOn.includes(id) : restsOn.includes(game.id),
  );
}
