import { percent } from '@shamble/render';
import { sum } from '@shamble/schema/internal';

/** Always with its decimal, so that a column lines up. */
export function chanceText(chance: number): string {
  return percent(chance, { decimals: 1 });
}

export function atLeast(chances: readonly number[], count: number): number {
  return sum(chances.slice(count));
}

export function meanText(chances: readonly number[]): string {
  return sum(chances.map((chance, count) => chance * count)).toFixed(2);
}
