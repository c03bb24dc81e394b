import { WEIGHTS as W } from '../weights.ts';
import type { Fighter } from './fighter.ts';

/** What 0, 1, 2... wounds cost some survivors in all. */
export type WoundCosts = readonly number[];

/** Wounds are shared out so that the cheapest come first. */
export function sharedWoundCosts(members: readonly Fighter[]): WoundCosts {
  const costs: number[] = [];
  for (const { woundCosts } of members) for (const cost of woundCosts) costs.push(cost);
  const totals = [0];
  let total = 0;
  for (const cost of costs.sort((a, b) => a - b)) {
    // Once a death has lost the mission, more deaths change little.
    total += total >= W.fatalDeath ? Math.min(cost, W.wound) : cost;
    totals.push(total);
  }
  return totals;
}

export function costOfWounds(costs: WoundCosts, wounds: number): number {
  const last = costs.length - 1;
  // Fewer is still better when all seems lost.
  if (wounds >= last) return (costs[last] ?? 0) + (wounds - last) * W.wound;
  const whole = Math.floor(wounds);
  const below = costs[whole] ?? 0;
  return below + ((costs[whole + 1] ?? 0) - below) * (wounds - whole);
}

const STEPS_PER_HIT = 4;
const MOST_HITS = 24;
/** e to the power of -1/4, written out so that every platform agrees to the last bit. */
const DECAY = 0.7788007830714049;

/** The chance of no hit at all, by the average number of hits in quarters: Poisson's law. */
const CHANCE_OF_NONE = [1];
while (CHANCE_OF_NONE.length <= MOST_HITS * STEPS_PER_HIT)
  CHANCE_OF_NONE.push((CHANCE_OF_NONE.at(-1) ?? 0) * DECAY);

/** The likely cost of a fight with so many hits on average: `sure` wounds, and one for each zombie left. */
export function costOfFight(
  costs: WoundCosts,
  sure: number,
  zombies: number,
  hits: number,
): number {
  const step = Math.min(MOST_HITS * STEPS_PER_HIT, Math.round(hits * STEPS_PER_HIT));
  let chance = CHANCE_OF_NONE[step] ?? 0;
  let rest = 1;
  let cost = 0;
  for (let kills = 0; kills < zombies; kills++) {
    cost += chance * costOfWounds(costs, sure + zombies - kills);
    rest -= chance;
    chance *= step / STEPS_PER_HIT / (kills + 1);
  }
  return cost + rest * costOfWounds(costs, sure);
}
