import type { ModuleMaker } from '../../../model/module.ts';
import { camaraderie, doubleStrike } from '../powers/extra-actions.ts';
import { offHandDie } from '../powers/off-hand-die.ts';
import { parryingBlow } from '../powers/parrying-blow.ts';
import { breaks } from './breaks.ts';
import { allOutDice } from './dice.ts';

/** The Advanced decks, and the powers that came with them. A weapon breaks before any free shot. */
export const allOut: ModuleMaker = () => [
  allOutDice,
  breaks,
  offHandDie,
  doubleStrike,
  camaraderie,
  parryingBlow,
];
