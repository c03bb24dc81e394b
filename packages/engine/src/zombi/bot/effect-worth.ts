import {
  dispatch,
  isZombiCardNamed,
  listOf,
  type WordTable,
  type ZombiEffect,
  type ZombiRule,
  type ZombiWho,
} from '@shamble/schema';
import { cardOf, isWeapon, sideOf } from '../cards.ts';
import { figures, type Reading, waysToRun } from '../conditions.ts';
import { leadingGoal } from '../goals.ts';
import type { Attack, Thing } from '../world.ts';
import { ACTION, CARD_IN_HAND, figureWorth, harm, heldWorth, stake } from './worth.ts';

/** Sums what figures gain, counting an enemy's gain as a loss. */
function gain(who: ZombiWho, reading: Reading, of: (figure: Thing) => number): number {
  return figures(who, reading).reduce(
    (sum, figure) => sum + stake(reading.source.seat, figure) * of(figure),
    0,
  );
}

/** What it is worth to change the attack under way. */
function changing(reading: Reading, change: (attack: Attack) => Attack): number {
  const { scene } = reading;
  const { attack } = scene.table;
  const attacker = scene.find(attack?.by);
  if (!attack || !attacker) return 0;
  const loss = (defender: Thing, { weapon, boost, cancelled }: Attack): number => {
    const damage = cancelled ? 0 : scene.strength(attacker, scene.find(weapon)) + boost;
    return harm(scene, defender, scene.afterArmor(defender, damage));
  };
  return gain('defender', reading, (figure) => loss(figure, attack) - loss(figure, change(attack)));
}

/** A card that stays on a figure is taken to do, in the end, half of what its later rules say. */
function lasting(who: ZombiWho, { scene, source }: Reading): number {
  const [figure] = figures(who, { scene, source });
  if (!figure || scene.on(figure).some(({ card }) => card === source.card)) return 0;
  const later = { scene, source: { ...source, self: figure.ref } };
  return (scene.kit.cards.get(source.card)?.rules ?? [])
    .flatMap((rule) => (rule.when === 'played' ? [] : listOf<ZombiEffect>(rule.then)))
    .filter((effect) => !('attach' in effect))
    .reduce((sum, effect) => sum + dispatch(worths, effect, later) / 2, 1);
}

const worths: WordTable<ZombiEffect, Reading, number> = {
  damage: ({ to, amount, piercing }, reading) =>
    gain(to, reading, (figure) => {
      const damage = piercing ? amount : reading.scene.afterArmor(figure, amount);
      return -harm(reading.scene, figure, damage);
    }),
  heal: ({ to, amount }, reading) =>
    gain(to, reading, (figure) => {
      const healed = Math.min(amount, figure.damage);
      const share = healed / (reading.scene.health(figure) + healed);
      // Wasting part of a cure is worse than waiting.
      return (0.6 * share * figureWorth(reading.scene, figure) * healed) / Math.min(amount, 3);
    }),
  destroy: (who, reading) => gain(who, reading, (figure) => -figureWorth(reading.scene, figure)),
  stun: (who, reading) =>
    gain(who, reading, (figure) => {
      const isCharacter = reading.scene.card(figure).type === 'character';
      if (figure.stunned) return 0;
      return isCharacter ? -ACTION : -reading.scene.rating(figure, 'damage');
    }),
  break: ({ card, on }, reading) =>
    gain(on, reading, (figure) => {
      const { scene } = reading;
      const broken = scene.carriedBy(figure).find((thing) => scene.is(thing, card));
      if (!broken) return 0;
      if (broken.owner !== figure.owner) return figureWorth(scene, figure) / 2;
      return -heldWorth(scene, broken) * (isWeapon(scene.card(broken)) ? 2 : 1);
    }),
  boost: (amount, reading) =>
    changing(reading, (attack) => ({ ...attack, boost: attack.boost + amount })),
  'cancel-attack': (_, reading) => changing(reading, (attack) => ({ ...attack, cancelled: true })),
  draw: ({ count = 1 }) => 1.5 * count,
  fetch: () => 2,
  recover: (name, { scene }) =>
    Object.values(scene.table.discards).some((pile) =>
      pile.some((id) => isZombiCardNamed(cardOf(scene.kit, id), name)),
    )
      ? 2
      : 0,
  discard: ({ from, count = 1 }, reading) => gain(from, reading, () => -CARD_IN_HAND * count),
  // This bot does not remember what it has seen.
  'see-hands': () => 0,
  'extra-actions': (amount) => ACTION * amount,
  progress({ side, amount }, { scene, source }) {
    const goal = leadingGoal(scene, side);
    if (!goal) return 0;
    const urgency = 1 + 2 * (goal.progress / scene.stepsOf(goal));
    const steps = Math.max(amount, -goal.progress);
    return (side === sideOf(source.seat) ? 1 : -1) * ACTION * urgency * steps;
  },
  attach: lasting,
  'add-counters': () => 0,
  'discard-this': () => -CARD_IN_HAND,
};

/** What a rule is worth to its player, with the figure that the reading has chosen. */
export function thenWorth(rule: ZombiRule, reading: Reading): number {
  return listOf<ZombiEffect>(rule.then).reduce(
    (sum, effect) => sum + dispatch(worths, effect, reading),
    -CARD_IN_HAND * (rule.cost ?? 0),
  );
}

/** What a rule is worth at its best, or 0 if it cannot run. */
export function ruleWorth(rule: ZombiRule, reading: Reading): number {
  const ways = waysToRun(rule, reading).map((source) => thenWorth(rule, { ...reading, source }));
  return ways.length > 0 ? Math.max(...ways) : 0;
}
