import type { Expectation } from '@shamble/schema';
import type { Answer, GameEvent } from '../kernel/contract.ts';

/** Where in an expectation, and how the game differs from it. */
export type Mismatch = readonly [path: readonly (string | number)[], message: string];

/** An answer or event as an author would write it. */
export function brief(value: object): string {
  const fields = Object.entries(value).filter(
    ([, field]) => field !== undefined && (typeof field !== 'object' || field === null),
  );
  return `{ ${fields.map(([key, field]) => `${key}: ${field}`).join(', ')} }`;
}

function fits(event: GameEvent, pattern: Answer): boolean {
  return Object.entries(pattern).every(([key, value]) => Reflect.get(event, key) === value);
}

export function* mismatchedEvents(
  events: readonly GameEvent[],
  expected: Expectation,
  inGameTerms: (pattern: Answer) => Answer,
): Generator<Mismatch> {
  let next = 0;
  for (const [index, pattern] of (expected.events ?? []).entries()) {
    const found = events.findIndex((event, at) => at >= next && fits(event, inGameTerms(pattern)));
    if (found >= 0) next = found + 1;
    else {
      const alike = events.slice(next).filter(({ kind }) => kind === pattern.kind);
      const instead = alike.map(brief).join(', ') || 'none of its kind';
      yield [['events', index], `expected the event ${brief(pattern)} here, but found ${instead}`];
    }
  }
  for (const [index, pattern] of (expected['no-events'] ?? []).entries()) {
    const found = events.find((event) => fits(event, inGameTerms(pattern)));
    if (found) yield [['no-events', index], `expected no such event, but found ${brief(found)}`];
  }
}
