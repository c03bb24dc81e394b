import { nothing } from '../../../model/changes.ts';
import type { Feature, ModuleMaker } from '../../../model/module.ts';
import { camaraderie, doubleStrike } from '../powers/extra-actions.ts';
import { offHandDie } from '../powers/off-hand-die.ts';
import { parryingBlow } from '../powers/parrying-blow.ts';
import { breaks } from './breaks.ts';
import { allOutDice } from './dice.ts';

/** The Advanced decks, and the powers that came with them. A weapon breaks before any free shot. */
const modules: ModuleMaker = () => [
  allOutDice,
  breaks,
  offHandDie,
  doubleStrike,
  camaraderie,
  parryingBlow,
];

export const allOut: Feature = { modules, opens: nothing };
