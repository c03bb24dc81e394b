import { catalogFor, type ModuleId, type Pack } from '@shamble/schema';
import type { Subject } from './subject.ts';

export const EDITIONS: readonly ModuleId[] = ['first-edition', 'second-edition'];

/** The packs that a file does not use but could, since they bring no other game or edition. */
export function addablePacks({ catalog, project }: Subject): Pack[] {
  return [...project.definitions.values()].filter((pack) => {
    const { game, modules } = catalogFor(project.definitions, [pack.manifest.id]);
    const mixesGames = game !== undefined && catalog.game !== undefined && game !== catalog.game;
    const mixesEditions = EDITIONS.every((each) => modules.has(each) || catalog.modules.has(each));
    return !catalog.packs.includes(pack) && !mixesGames && !mixesEditions;
  });
}
