import { computed, type ReadonlySignal } from '@preact/signals';

export interface Kept<T> {
  readonly latest: T | undefined;
  /** The text has moved on, and no longer gives such a value. */
  readonly stale: boolean;
}

/** Keeps the last value that could be computed. */
export function lastGood<T>(compute: () => T | undefined): ReadonlySignal<Kept<T>> {
  let latest: T | undefined;
  return computed(() => {
    const fresh = compute();
    latest = fresh ?? latest;
    return { latest, stale: fresh === undefined };
  });
}
