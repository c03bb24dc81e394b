import { type Amount, type Comparison, startingCounters } from '@shamble/schema';
import type { Plan } from './plan.ts';
import type { Scene } from './scene.ts';

function sum(plan: Plan, amount: Amount, counters: Readonly<Record<string, number>>): number {
  if (typeof amount === 'number') return amount;
  return (
    (amount.counter === undefined ? 0 : (counters[amount.counter] ?? 0)) +
    (amount['per-survivor'] ?? 0) * plan.teamSize +
    (amount['per-player'] ?? 0) * plan.players +
    (amount.plus ?? 0)
  );
}

/** Keeps a counter that doubles itself from asking for millions of tokens or cards. */
const MOST_THINGS = 200;

const asCount = (value: number): number => Math.min(MOST_THINGS, Math.max(0, value));

/** A number of things to place at set-up. */
export function amountAtSetUp(plan: Plan, amount: Amount): number {
  return asCount(sum(plan, amount, startingCounters(plan.scenario)));
}

export function amountOf({ plan, table }: Scene, amount: Amount): number {
  return sum(plan, amount, table.story.counters);
}

/** A number of things to place or do. */
export function countOf(scene: Scene, amount: Amount = 1): number {
  return asCount(amountOf(scene, amount));
}

/** Whether a number is within the bounds. With none, it must be at least 1. */
export function meets(scene: Scene, value: number, bounds: Comparison): boolean {
  const { 'at-least': least, 'at-most': most, exactly } = bounds;
  if (least === undefined && most === undefined && exactly === undefined) return value >= 1;
  return (
    (least === undefined || value >= amountOf(scene, least)) &&
    (most === undefined || value <= amountOf(scene, most)) &&
    (exactly === undefined || value === amountOf(scene, exactly))
  );
}
