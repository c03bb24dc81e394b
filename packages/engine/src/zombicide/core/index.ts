import type { Module, ModuleMaker } from '../model/module.ts';
import { carSeats } from './actions/car-seats.ts';
import { doors } from './actions/doors.ts';
import { driving } from './actions/driving.ts';
import { handling, idling } from './actions/handling.ts';
import { moving } from './actions/moving.ts';
import { objectives } from './actions/objectives.ts';
import { searching } from './actions/searching.ts';
import { searchingCars } from './actions/searching-cars.ts';
import { turns } from './actions/turns.ts';
import { attackActions } from './combat/attack-actions.ts';
import { hitting } from './combat/hits.ts';
import { rolling } from './combat/rolling.ts';
import { rounds } from './rounds.ts';
import { setUp } from './set-up.ts';
import { arranging } from './survivors/arranging.ts';
import { experience } from './survivors/experience.ts';
import { wounding } from './survivors/wounds.ts';
import { activation } from './zombies/activation.ts';
import { buildings } from './zombies/buildings.ts';
import { marching } from './zombies/marching.ts';
import { spawning } from './zombies/spawning.ts';

/** The rules that both editions share. Their order is the order of a turn's options. */
export const core: ModuleMaker = (plan) => [
  setUp,
  rounds,
  turns,
  moving,
  attackActions,
  searching,
  doors,
  ...objectives(plan),
  handling,
  ...(plan.scenario.board.cars.length > 0 ? [carSeats, driving, searchingCars] : []),
  rolling,
  hitting,
  arranging,
  experience,
  wounding,
  activation,
  marching,
  spawning,
  buildings,
];

/** Its options come after those of all other modules. */
export const lastResort: Module = idling;
