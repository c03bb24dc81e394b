import type { RuleId, Seat } from '../kernel/contract.ts';
import { isShared } from './cards.ts';
import { rulesAt } from './conditions.ts';
import type { Step } from './types.ts';
import { type Thing, ZOMBIE_SEAT } from './world.ts';
import { discardFromHand, handOf, removeFromPlay } from './zones.ts';

function eliminate(step: Step, seat: Seat): void {
  const { play, world, scene } = step;
  for (const thing of [...world.things]) {
    const isTheirs = thing.owner === seat && !isShared(scene.card(thing));
    if (isTheirs && world.things.includes(thing)) removeFromPlay(step, thing);
  }
  for (const card of [...handOf(world, seat)]) discardFromHand(step, seat, card, 'death');
  if (scene.living().length > 0) return;
  const cause = 'all the humans died';
  play.finish({ result: 'lost', cause, rule: 'zombie-victory', winners: [ZOMBIE_SEAT] });
}

/** Does nothing to a figure that has already left, as an Ally does with its dead owner. */
export function kill(step: Step, figure: Thing): void {
  const { play, world, scene } = step;
  if (!world.things.includes(figure)) return;
  play.schedule(...rulesAt(scene, 'dies', [figure, ...scene.carriedBy(figure)]));
  removeFromPlay(step, figure);
  play.emit({ kind: 'killed', rule: 'death', target: figure.ref });
  if (scene.card(figure).type === 'character') eliminate(step, figure.owner);
}

export function killIfSpent(step: Step, figure: Thing): void {
  if (step.scene.health(figure) <= 0) kill(step, figure);
}

export interface Hit {
  readonly damage: number;
  readonly rule: RuleId;
  readonly piercing?: boolean | undefined;
}

/** Returns the damage that got through. */
export function hurt(step: Step, target: Thing, { damage, rule, piercing }: Hit): number {
  if (!step.world.things.includes(target)) return 0;
  const amount = piercing ? damage : step.scene.afterArmor(target, damage);
  const absorbed = damage - amount;
  target.damage += amount;
  const cited = absorbed > 0 ? 'armor' : rule;
  step.play.emit({ kind: 'damaged', rule: cited, target: target.ref, amount, absorbed });
  killIfSpent(step, target);
  return amount;
}
