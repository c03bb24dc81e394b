/** The items with the most of something, or the fewest. */
export function extremes<T>(
  items: readonly T[],
  way: 'most' | 'fewest',
  measure: (item: T) => number,
): T[] {
  const values = items.map(measure);
  const extreme = (way === 'most' ? Math.max : Math.min)(...values);
  return items.filter((_, index) => values[index] === extreme);
}

/** The items that a query's `most` and then its `fewest` leave. */
export function ranked<T, Measure>(
  items: T[],
  query: { most?: Measure | undefined; fewest?: Measure | undefined },
  measure: (item: T, by: Measure) => number,
): T[] {
  return (['most', 'fewest'] as const).reduce((left, way) => {
    const by = query[way];
    return by === undefined ? left : extremes(left, way, (item) => measure(item, by));
  }, items);
}
