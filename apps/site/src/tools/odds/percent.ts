/** Sums of chances are this close to exact. */
const ROUNDING = 1e-12;

/** Never rounds a risk down to nothing, or up to a certainty. */
export function percent(chance: number): string {
  if (chance < ROUNDING) return '0%';
  if (chance > 1 - ROUNDING) return '100%';
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

export function atLeast(chances: readonly number[], count: number): number {
  return chances.slice(count).reduce((sum, chance) => sum + chance, 0);
}

export function mean(chances: readonly number[]): string {
  return chances.reduce((sum, chance, count) => sum + chance * count, 0).toFixed(2);
}
