import type * as z from 'zod';

/** What waits beside a board, to come onto it in play. */
export interface Reserve {
  /** The key of the board that holds both lists. */
  readonly key: string;
  readonly tiles: readonly string[];
  readonly objectives: readonly string[];
  /** Its tiles can be dark, whatever the hour. */
  readonly hasOwnLight: boolean;
}

/** What one part of an expansion adds to the format. */
export interface Feature {
  /** Its module. */
  readonly id: string;
  readonly boardKeys?: z.ZodRawShape;
  readonly spawnKeys?: z.ZodRawShape;
  readonly faceKeys?: z.ZodRawShape;
  /** Types of deck, for Zombicide. */
  readonly decks?: readonly z.ZodObject[];
  /** For each of those, the keys that a card needs beside its name, with values to start from. */
  readonly blankCards?: Readonly<Record<string, object>>;
  readonly boxTokens?: readonly string[];
  readonly zombieTraits?: readonly string[];
  /** The keys of a board that a rule's `applied-by` may name. */
  readonly appliedBy?: readonly string[];
  reserve?(board: object): Reserve | undefined;
  /** The token of the box that stands for a spawn zone, if it is not the usual one. */
  spawnToken?(spawn: object): string | undefined;
}
