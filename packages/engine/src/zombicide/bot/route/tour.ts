/** Places to visit, numbered from 0. */
export interface Places {
  /** `efforts[from][to]`. */
  readonly efforts: readonly (readonly number[])[];
  /** For each place, those that must come before it, as bits. */
  readonly after: readonly number[];
}

export interface Tour {
  readonly effort: number;
  /** The place to visit next, or -1 at the end. */
  readonly next: number;
}

/** As many as fit in the bits of a small integer, beside the place that a tour is at. */
export const MOST_PLACES = 24;
/** With more places left than this, a tour simply takes the nearest. */
const FEW_PLACES = 10;
const OVER: Tour = { effort: 0, next: -1 };

/** For each place, a short way from it through all the others. It tries the two nearest at each step. */
export function toursOf({ efforts, after }: Places): (first: number) => Tour {
  const known = new Map<number, Tour>();
  const onwardFrom = (here: number, left: number): Tour => {
    const key = left * 32 + here;
    const kept = known.get(key);
    if (kept) return kept;
    const effortTo = (place: number): number => efforts[here]?.[place] ?? Infinity;
    let [nearest, second, count] = [-1, -1, 0];
    for (let place = 0; place < after.length; place++) {
      if ((left & (1 << place)) === 0) continue;
      count++;
      if ((left & (after[place] ?? 0)) !== 0) continue;
      if (nearest < 0 || effortTo(place) < effortTo(nearest)) [nearest, second] = [place, nearest];
      else if (second < 0 || effortTo(place) < effortTo(second)) second = place;
    }
    let best = OVER;
    for (const next of count > FEW_PLACES ? [nearest] : [nearest, second]) {
      if (next < 0) continue;
      const effort = effortTo(next) + onwardFrom(next, left & ~(1 << next)).effort;
      if (best === OVER || effort < best.effort) best = { effort, next };
    }
    known.set(key, best);
    return best;
  };
  const all = (1 << after.length) - 1;
  return (first) => onwardFrom(first, all & ~(1 << first));
}
