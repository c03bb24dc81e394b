import type { ModuleMaker } from '../model/module.ts';
import { carrying } from './carrying.ts';
import { customActions } from './custom-actions.ts';
import { effectRunner } from './effects/index.ts';
import { endings } from './endings.ts';
import { escaping } from './escaping.ts';
import { goalOrder } from './goal-order.ts';
import { settling } from './settling.ts';
import { standingRules } from './standing-rules.ts';
import { tokenRules } from './token-rules.ts';
import { triggers } from './triggers.ts';

/** The mission's own rules. They come after the game's, so they react last. */
export const missionLanguage: ModuleMaker = (plan) => [
  effectRunner,
  settling,
  ...goalOrder(plan),
  ...tokenRules(plan),
  ...carrying(plan),
  ...customActions(plan),
  ...standingRules(plan),
  ...triggers(plan),
  escaping,
  endings(plan),
];
