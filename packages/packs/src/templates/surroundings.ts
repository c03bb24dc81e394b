import { type Content, catalogFor, filesOf, type Library, packsInUse } from '@shamble/schema';
import { type Edition, type TemplateGame, templateGames } from './edition.ts';

/** What a new file takes from the pack around it. */
export interface Surroundings {
  game: TemplateGame | undefined;
  /** The ids of the pack's missions for that game. */
  missions: string[];
  /** The edition that its `pack.yaml` gives every file. A file of the other one is broken there. */
  edition?: Edition | undefined;
}

function gameOf(library: Library, uses: readonly string[]): TemplateGame | undefined {
  const inUse = packsInUse(library, uses).map(({ manifest }) => manifest.id);
  return templateGames.find((game) => inUse.includes(game));
}

function editionOf(library: Library, pack: string): Edition | undefined {
  const { modules } = catalogFor(library, [pack]);
  if (modules.has('first-edition')) return 'zombicide-1e';
  return modules.has('second-edition') ? 'zombicide-2e' : undefined;
}

/**
 * Takes the validator's report on a `pack.yaml`. The game is the `wanted` one, or else the pack's,
 * or else that of the pack's first mission.
 */
export function surroundingsIn(
  { content, library }: { content?: Content | undefined; library?: Library | undefined },
  wanted?: TemplateGame,
): Surroundings {
  const pack = content?.kind === 'pack' ? library?.get(content.id) : undefined;
  if (!library || !pack) return { game: wanted, missions: [] };
  const missions = filesOf(pack, 'mission').map(({ content: { id, uses } }) => ({
    id,
    game: gameOf(library, [...uses, pack.manifest.id]),
  }));
  const edition = editionOf(library, pack.manifest.id);
  const game = wanted ?? edition ?? gameOf(library, [pack.manifest.id]) ?? missions[0]?.game;
  const ids = missions.filter((one) => one.game === game).map(({ id }) => id);
  return { game, missions: ids, edition };
}
