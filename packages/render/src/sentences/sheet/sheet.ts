import type { Provenance } from '@shamble/schema';

/** All that a mission's page says, in plain text. Authors' prose in it is Markdown without HTML. */
export interface MissionSheet {
  readonly title: string;
  readonly code: string | undefined;
  readonly story: string | undefined;
  /** Difficulty, team size, length and the like. */
  readonly facts: readonly SheetFact[];
  readonly sources: readonly SheetSource[];
  /** The faces to fetch from the box, sorted. */
  readonly tiles: readonly string[];
  /** The board's tiles, row by row. */
  readonly layout: readonly (readonly string[])[];
  readonly tokens: readonly SheetToken[];
  readonly setup: readonly string[];
  readonly goals: SheetGoal;
  /** The ways to lose. */
  readonly defeat: readonly string[];
  /** The rules that the keys of the board's tokens imply. */
  readonly boardRules: readonly SheetRule[];
  readonly specialRules: readonly SheetRule[];
  readonly rulings: readonly string[];
  /** Objective cards and notes, which players read only when the game tells them to. */
  readonly spoilers: readonly SheetRule[];
}

export interface SheetFact {
  readonly label: string;
  readonly value: string;
}

export interface SheetSource {
  readonly about: 'mission' | 'board';
  readonly provenance: Provenance;
}

export interface SheetToken {
  readonly name: string;
  readonly count: number;
  /** Their places. Tokens that start off the board or face down have none of their own. */
  readonly at: readonly string[];
}

/** One goal, or a heading over several. */
export interface SheetGoal {
  readonly text: string;
  /** Its steps are to be reached one after another. */
  readonly ordered: boolean;
  readonly steps: readonly SheetGoal[];
}

export interface SheetRule {
  readonly id?: string | undefined;
  readonly title: string;
  readonly text: string;
  /** False for a rule that is only text, which the engine cannot play. */
  readonly enforced: boolean;
  readonly provenance?: Provenance | undefined;
}
