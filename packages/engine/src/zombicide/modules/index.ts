import { type ModuleId, moduleIds } from '@shamble/schema';
import type { ModuleMaker } from '../model/module.ts';
import type { Plan } from '../model/plan.ts';
import { campaign } from './campaign/index.ts';
import { companions } from './companions/index.ts';
import { firstEdition } from './first-edition/index.ts';
import { allOut, catacombs, guillotine, ko, night, trapdoors, trees } from './pariz/index.ts';
import { berserkers, switches } from './prison-outbreak/index.ts';
import { secondEdition } from './second-edition/index.ts';
import { skills } from './skills/index.ts';
import {
  barricades,
  largeTeams,
  rubble,
  stashing,
  toxic,
  ultrared,
  zombivors,
} from './toxic-city-mall/index.ts';

const makers: Record<ModuleId, ModuleMaker> = {
  'first-edition': firstEdition,
  'second-edition': secondEdition,
  companions,
  switches,
  berserkers,
  toxic,
  zombivors,
  barricades,
  rubble,
  ultrared,
  stashing,
  'large-teams': largeTeams,
  'all-out': allOut,
  trees,
  guillotine,
  trapdoors,
  catacombs,
  ko,
  night,
  campaign,
};

/** Players may bring the clock to any game. */
function isOn(id: ModuleId, { catalog, seating }: Plan): boolean {
  return catalog.modules.has(id) || (id === 'night' && seating.clock !== undefined);
}

/** The modules that the packs in use turn on, in a fixed order; then skills, which outrank them. */
export const modulesInUse: ModuleMaker = (plan) => [
  ...moduleIds
    // Any edition can be played as a campaign.
    .filter((id) => id === 'campaign' || isOn(id, plan))
    .flatMap((id) => makers[id](plan)),
  ...skills(plan),
];
