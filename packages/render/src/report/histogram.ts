import { sum } from '@shamble/schema/internal';

/** Counts, by a round or a name. */
export type Histogram = Readonly<Record<string, number>>;

export function sumOf(histogram: Histogram): number {
  return sum(Object.values(histogram));
}

export function combined(histograms: readonly Histogram[]): Histogram {
  const sums: Record<string, number> = {};
  for (const [key, count] of histograms.flatMap((each) => Object.entries(each))) {
    sums[key] = (sums[key] ?? 0) + count;
  }
  return sums;
}

/** The rounds that have a count, in order. */
export function roundsOf(histogram: Histogram): number[] {
  return Object.keys(histogram)
    .map(Number)
    .sort((a, b) => a - b);
}

/** The lower median, which is always a round that occurs. */
export function medianOf(histogram: Histogram): number | null {
  let left = sumOf(histogram) / 2;
  for (const round of roundsOf(histogram)) {
    left -= histogram[round] ?? 0;
    if (left <= 0) return round;
  }
  return null;
}

/** Largest first, and ties by name, so that the order in which games finished leaves no trace. */
export function ranked(counts: readonly (readonly [string, number])[]): [string, number][] {
  return counts
    .map(([name, count]): [string, number] => [name, count])
    .sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1));
}

/** A quotient to four places, or 0 when there is nothing to divide by. */
export function ratio(part: number, whole = 1): number {
  return whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 10_000 + 0;
}
