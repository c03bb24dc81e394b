export type ZombiProblemCode =
  | 'duplicate-card'
  | 'unknown-card'
  | 'wrong-side'
  | 'wrong-pile'
  | 'no-ammunition'
  | 'missing-part'
  | 'rule-never-runs'
  | 'too-few-characters'
  | 'too-few-starting-cards'
  | 'no-way-to-win'
  | 'cannot-be-hurt';

/** What is wrong at one place in a card's data. */
export interface CardProblem {
  readonly code: ZombiProblemCode;
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export interface ZombiProblem extends CardProblem {
  /** The id of the deck that `path` leads into. */
  readonly deck: string;
  readonly severity: 'error' | 'warning';
}
