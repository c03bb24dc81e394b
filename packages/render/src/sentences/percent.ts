/** Sums of chances are this close to exact. */
const TOLERANCE = 1e-12;

/**
 * A fraction as a percentage, with so many `decimals`, or else with one at most. Nearly all never
 * reads as all, nor nearly none as none.
 */
export function percent(fraction: number, { decimals }: { decimals?: number } = {}): string {
  if (fraction < TOLERANCE) return '0%';
  if (fraction > 1 - TOLERANCE) return '100%';
  const scale = 10 ** (decimals ?? 1);
  const rounded = Math.round(fraction * 100 * scale) / scale;
  if (rounded === 0) return `<${1 / scale}%`;
  if (rounded === 100) return `>${100 - 1 / scale}%`;
  return `${decimals === undefined ? rounded : rounded.toFixed(decimals)}%`;
}
