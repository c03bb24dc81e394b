export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The whole numbers from the first to the last, with both. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
