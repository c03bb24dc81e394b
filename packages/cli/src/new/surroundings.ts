import { dirname, join, resolve } from 'node:path';
import { type TemplateGame, templateGames } from '@shamble/packs/templates';
import { filesOf, type Library, packsInUse } from '@shamble/schema';
import { PackFolders } from '../files/pack-folders.ts';
import { namedTarget } from '../files/targets.ts';
import { Project } from '../project.ts';

/** What a new file takes from the pack around it. */
export interface Surroundings {
  game: TemplateGame | undefined;
  /** The ids of the pack's missions for that game. */
  missions: string[];
}

function gameOf(library: Library, uses: readonly string[]): TemplateGame | undefined {
  const inUse = packsInUse(library, uses).map(({ manifest }) => manifest.id);
  return templateGames.find((game) => inUse.includes(game));
}

/** The game is the `wanted` one, or else the pack's, or else that of the pack's first mission. */
export function surroundingsOf(file: string, wanted: TemplateGame | undefined): Surroundings {
  const alone = { game: wanted, missions: [] };
  const folder = new PackFolders().enclosing(dirname(resolve(file)));
  if (!folder) return alone;
  const manifest = namedTarget(join(folder, 'pack.yaml'));
  const { content, library } = new Project([manifest]).lint(manifest, { quick: true });
  const pack = content?.kind === 'pack' ? library?.get(content.id) : undefined;
  if (!library || !pack) return alone;
  const missions = filesOf(pack, 'mission').map(({ content: { id, uses } }) => ({
    id,
    game: gameOf(library, [...uses, pack.manifest.id]),
  }));
  const game = wanted ?? gameOf(library, [pack.manifest.id]) ?? missions[0]?.game;
  return { game, missions: missions.filter((one) => one.game === game).map(({ id }) => id) };
}
