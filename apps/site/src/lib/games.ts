import { builtInLibrary } from '@shamble/packs';
import { type Catalog, catalogFor, contentsOf, type Pack, packsInUse } from '@shamble/schema';

/** A pack as the site presents it. */
export interface Game {
  id: string;
  name: string;
  pack: Pack;
  /** All that the pack and those beneath it define. */
  catalog: Catalog;
}

const all: Game[] = [...builtInLibrary.values()].map((pack) => ({
  id: pack.manifest.id,
  name: pack.manifest.title,
  pack,
  catalog: catalogFor(builtInLibrary, [pack.manifest.id]),
}));

const coreOf = (game: Game): string => game.catalog.packs[0]?.manifest.id ?? game.id;
const familySize = (game: Game): number =>
  all.filter((other) => coreOf(other) === coreOf(game)).length;

/** Games with expansions come first, each followed by its expansions. */
export const games: Game[] = all.toSorted(
  (a, b) =>
    familySize(b) - familySize(a) ||
    coreOf(a).localeCompare(coreOf(b)) ||
    a.catalog.packs.length - b.catalog.packs.length,
);

export function findGame(id: string | undefined): Game | undefined {
  return games.find((game) => game.id === id);
}

/** The game of a page under /rules/<pack>/. */
export function gameOfPage({ params }: { params: { pack?: string | undefined } }): Game {
  const game = findGame(params.pack);
  if (!game) throw new Error(`content/${params.pack}/ has rules pages but no pack.yaml.`);
  return game;
}

/** The games whose players need this one's rules: itself, and any that use it or whose missions do. */
export function gamesPlayedWith(game: Game): Game[] {
  return games.filter(({ id, pack }) => {
    const uses = new Set(contentsOf([pack], 'mission').flatMap((mission) => mission.uses));
    return packsInUse(builtInLibrary, [id, ...uses]).includes(game.pack);
  });
}
