import { computed, type ReadonlySignal } from '@preact/signals';

export interface Kept<T> {
  readonly latest: T | undefined;
  /** The text has moved on, and no longer gives such a value. */
  readonly stale: boolean;
}

/** Keeps the last value that could be computed, until the key changes. */
export function lastGood<T>(
  key: ReadonlySignal<string>,
  compute: () => T | undefined,
): ReadonlySignal<Kept<T>> {
  let latest: T | undefined;
  let keptFor: string | undefined;
  return computed(() => {
    const fresh = compute();
    if (fresh !== undefined || keptFor !== key.value) latest = fresh;
    keptFor = key.value;
    return { latest, stale: fresh === undefined };
  });
}
