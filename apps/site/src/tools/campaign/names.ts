import type { Named } from './data.ts';

/** An imported file may hold what no built-in pack has. It is kept, and goes by its id. */
export function nameIn(list: readonly Named[], id: string): string {
  return list.find((each) => each.id === id)?.name ?? id;
}
