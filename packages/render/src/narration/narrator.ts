import type { GameTypes } from '@shamble/engine';

/** A heading and its lines, such as a survivor and what they hold. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly string[];
}

/** Puts one game into plain English text, for the terminal, the editor and the table tools. */
export interface Narrator<G extends GameTypes = GameTypes> {
  /** One sentence, or nothing for an event that is only bookkeeping. */
  event(event: G['event']): string | undefined;
  question(decision: G['decision'], view: G['view']): string;
  /** A short label, different for each option of one decision. */
  option(answer: G['answer'], decision: G['decision'], view: G['view']): string;
  /** How the game stands. */
  panels(view: G['view']): Panel[];
}
