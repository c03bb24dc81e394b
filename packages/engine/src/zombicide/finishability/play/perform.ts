import { seedChance } from '../../../kernel/chance.ts';
import type { Step, StepKind } from '../step.ts';
import type { Crew } from './crew.ts';
import {
  choose,
  combine,
  deliver,
  type Errand,
  enter,
  explore,
  go,
  open,
  pickUp,
  plain,
  search,
  wait,
} from './errands.ts';
import { kill, levelUp, shoot } from './fighting.ts';
import { drive, flee } from './leaving.ts';

const errands: Record<StepKind, Errand> = {
  go,
  enter,
  take: plain,
  open,
  switch: plain,
  break: plain,
  search,
  combine,
  kill,
  'level-up': levelUp,
  shoot,
  'pick-up': pickUp,
  deliver,
  drive,
  rally: plain,
  act: plain,
  choose,
  explore,
  wait,
  escape: flee,
};

/** Plays a step by legal answers, and says whether it was done. A choice or the game's end cuts it short. */
export function perform(step: Step, crew: Crew): boolean {
  if (step.luck !== undefined) Object.assign(crew.state.chance, seedChance(step.luck));
  crew.settle();
  return errands[step.kind](step, crew);
}
