import {
  type Amount,
  type Comparison,
  countOfName,
  type OnlyWith,
  type Sum,
  startingCounters,
} from '@shamble/schema';
import type { Plan } from './plan.ts';
import type { Scene } from './scene.ts';
import { NO_SCOPE, type Scope } from './story.ts';

function fixedPart(plan: Plan, sum: Sum, counters: Readonly<Record<string, number>>): number {
  return (
    (sum.counter === undefined ? 0 : (counters[sum.counter] ?? 0)) +
    (sum['per-survivor'] ?? 0) * plan.teamSize +
    (sum['per-player'] ?? 0) * plan.players +
    (sum.plus ?? 0)
  );
}

/** Keeps a counter that doubles itself from asking for millions of tokens or cards. */
const MOST_THINGS = 200;
const asCount = (value: number): number => Math.min(MOST_THINGS, Math.max(0, value));

/** A number of things to place at set-up. */
export function amountAtSetUp(plan: Plan, amount: Amount): number {
  return asCount(
    typeof amount === 'number' ? amount : fixedPart(plan, amount, startingCounters(plan.scenario)),
  );
}

export function amountOf(scene: Scene, amount: Amount, scope: Scope = NO_SCOPE): number {
  if (typeof amount === 'number') return amount;
  const { 'number-of': count, times = 1, 'divided-by': divisor = 1 } = amount;
  const counted = count ? scene.hooks.procedures.numberOf(scene, countOfName(count), scope) : 0;
  return (
    fixedPart(scene.plan, amount, scene.table.story.counters) +
    Math.trunc(counted / divisor) * times
  );
}

/** A number of things to place or do. */
export function countOf(scene: Scene, amount: Amount = 1, scope?: Scope): number {
  return asCount(amountOf(scene, amount, scope));
}

/** Whether a number is within the bounds. With none, it must be at least 1. */
export function meets(scene: Scene, value: number, bounds: Comparison, scope?: Scope): boolean {
  const { 'at-least': least, 'at-most': most, exactly, parity, 'multiple-of': step } = bounds;
  if ((least ?? most ?? exactly ?? parity ?? step) === undefined) return value >= 1;
  return (
    (least === undefined || value >= amountOf(scene, least, scope)) &&
    (most === undefined || value <= amountOf(scene, most, scope)) &&
    (exactly === undefined || value === amountOf(scene, exactly, scope)) &&
    (parity === undefined || (value % 2 === 0) === (parity === 'even')) &&
    (step === undefined || value % step === 0)
  );
}

/** Whether a piece or a goal is part of the mission for this team. */
export function isForTeam(
  { teamSize, players }: Pick<Plan, 'teamSize' | 'players'>,
  part: { readonly 'only-with'?: OnlyWith | undefined },
): boolean {
  const fits = (heads: number, limits: OnlyWith['players']): boolean =>
    heads >= (limits?.['at-least'] ?? 0) && heads <= (limits?.['at-most'] ?? heads);
  const terms = part['only-with'];
  return !terms || (fits(teamSize, terms.survivors) && fits(players, terms.players));
}
