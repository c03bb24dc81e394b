import { type Scenario, startingCounters } from '@shamble/schema';
import type { ZoneId } from '../board/index.ts';
import type { Play } from './scene.ts';

/** What a mission's own rules remember. */
export interface Story {
  readonly counters: Readonly<Record<string, number>>;
  readonly flags: readonly string[];
  /** The rounds left on each running timer. */
  readonly timers: Readonly<Record<string, number>>;
  /** A mark for each firing that cannot be repeated; see `firings.ts`. */
  readonly fired: readonly string[];
  /** The indices of the `becomes` rules whose conditions held when last looked at. */
  readonly holding: readonly number[];
  /** The indices of the goals reached; see `goal-tree.ts`. */
  readonly reached: readonly number[];
  /** The titles of the rules that are running, outermost first. */
  readonly running: readonly string[];
  readonly achievements: readonly string[];
  /** An ending that a rule has declared. */
  readonly verdict: { readonly result: 'won' | 'lost'; readonly cause: string } | null;
}

declare module './table.ts' {
  interface Table {
    story: Story;
  }
}

/** What `event.survivor`, `event.zone` and `event.token` mean just now. */
export interface Scope {
  readonly survivor?: string | undefined;
  readonly zone?: ZoneId | undefined;
  readonly token?: string | undefined;
}

export const NO_SCOPE: Scope = {};

export function newStory(scenario: Scenario): Story {
  return {
    counters: startingCounters(scenario),
    flags: [],
    timers: {},
    fired: [],
    holding: [],
    reached: [],
    running: [],
    achievements: [],
    verdict: null,
  };
}

export function tell({ table }: Play, changes: Partial<Story>): void {
  table.story = { ...table.story, ...changes };
}
