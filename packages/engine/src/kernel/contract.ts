import type { GameId } from '@shamble/schema';
import type { Chance, ChanceState } from './chance.ts';

/** The anchor of a heading on the game's rules pages. */
export type RuleId = string;

/** A player, counted from 0. */
export type Seat = number;

/** Who is looking: a player, or someone who sees only what lies face up. */
export type Viewer = Seat | 'onlooker';

/** A question for one seat. It holds nothing that is hidden from that seat. */
export interface Decision {
  readonly kind: string;
  readonly seat: Seat;
}

/** A flat map of readable values, never an index into the options, so that replays last. */
export interface Answer {
  readonly kind: string;
}

/** A fact in the past tense, with the rule behind it. Its wording lives outside the engine. */
export interface GameEvent {
  readonly kind: string;
  readonly rule: RuleId;
}

/** A piece of unfinished work. Frames and decisions never change once made. */
export interface Frame {
  readonly kind: string;
}

/** The types that one game fills the contract with. All are plain JSON data. */
export interface GameTypes {
  world: unknown;
  view: unknown;
  frame: Frame;
  decision: Decision;
  answer: Answer;
  event: GameEvent;
}

export interface Outcome {
  /** For the humans, where they are a side. */
  readonly result: 'won' | 'lost';
  /** A short phrase, the same for all games that end alike, so that reports can count it. */
  readonly cause: string;
  readonly rule: RuleId;
  /** The seats that won, where not all share the result. */
  readonly winners?: readonly Seat[];
}

export interface Refusal {
  readonly reason: string;
  readonly rule: RuleId;
}

/** A whole game at one moment. It has either a decision or an outcome. */
export interface State<G extends GameTypes = GameTypes> {
  world: G['world'];
  /** The next frame to run is the last. */
  stack: G['frame'][];
  decision: G['decision'] | null;
  outcome: Outcome | null;
  chance: ChanceState;
}

export type EventSink<G extends GameTypes = GameTypes> = (event: G['event']) => void;

/** Results fixed beforehand, for examples and tests. */
export interface Script {
  /** Every die roll. Rolling past the end is an error. */
  readonly dice?: readonly number[];
  /** The top cards of shuffled piles, by the pile's name. */
  readonly draws?: Readonly<Record<string, readonly (string | number)[]>>;
}

/** What a game's rules can do while they run. */
export interface Play<G extends GameTypes> {
  readonly world: G['world'];
  readonly chance: Chance;
  /** Runs frames, in this order, after the current step and before any older work. */
  schedule(...frames: G['frame'][]): void;
  /** Pauses after the current step. Work that the answer schedules comes first. */
  ask(decision: G['decision']): void;
  emit(event: G['event']): void;
  /** Ends the game. Of two calls in one step, the first counts. */
  finish(outcome: Outcome): void;
}

/** One game with its content and seating settled: what the kernel needs to run it. */
export interface Rules<G extends GameTypes> {
  readonly game: GameId;
  /** Rises whenever the same seed and answers could give another game. */
  readonly version: number;
  readonly seats: number;
  /** All the content that play depends on, for fingerprints. */
  readonly content: unknown;
  /** The titles of rules and cards that only print. */
  readonly unenforced: readonly string[];
  /** The first work of a game. Play goes on until a rule calls `finish`. */
  readonly opening: readonly G['frame'][];

  createWorld(chance: Chance): G['world'];
  /** Moves these cards to the top of a pile, the first uppermost. */
  stackPile(world: G['world'], pile: string, cards: readonly (string | number)[]): void;
  run(frame: G['frame'], play: Play<G>): void;
  /** Sees every event as it is emitted, and may schedule frames. */
  react?(event: G['event'], play: Play<G>): void;

  /** Every legal answer, in a stable order. This alone defines what is legal. */
  options(world: G['world'], decision: G['decision']): readonly G['answer'][];
  /** Says why an answer is not among the options. Its fields may hold anything. */
  explain(world: G['world'], decision: G['decision'], answer: G['answer']): Refusal;
  resolve(decision: G['decision'], answer: G['answer'], play: Play<G>): void;
  /** Whether to stop here even with one option. Otherwise a forced choice is made silently. */
  alwaysAsks(decision: G['decision']): boolean;
  /**
   * At a question that players mostly pass over without a word, the answer that goes without
   * saying. It is the first option, and an example may leave it out.
   */
  presumed?(world: G['world'], decision: G['decision']): G['answer'] | undefined;
  /** The options of one kind, for a game that can list them for less than all. */
  optionsOfKind?(
    world: G['world'],
    decision: G['decision'],
    kind: string,
  ): readonly G['answer'][] | undefined;
  /** Whether a legal answer hardly ever does any good, as throwing a weapon away. */
  isWasteful?(world: G['world'], decision: G['decision'], answer: G['answer']): boolean;

  clone(world: G['world']): G['world'];
  /** What the viewer may see. It may share data with the world: read it, and don't keep it. */
  view(world: G['world'], viewer: Viewer): G['view'];
  /** The event as the viewer sees it, if at all. Without this, every event is public. */
  redact?(event: G['event'], viewer: Viewer): G['event'] | undefined;
  /** Deals anew all that is hidden from the viewer, in a way that ignores how it lay before. */
  redeal(world: G['world'], viewer: Viewer, chance: Chance): void;

  round(world: G['world']): number;
  /**
   * The facts by which a replay checks that it is on course; by default, the whole world. With
   * these, the world can gain a field and old saved games still match.
   */
  landmarks?(world: G['world']): unknown;
  /** The invariants that do not hold, such as a card that is nowhere. */
  audit(world: G['world']): string[];
}
