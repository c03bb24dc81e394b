import type { RuleId, Seat } from '../kernel/contract.ts';

export type DiceFace = 'hungry' | 'wandering' | 'dead';

export interface DicePlayer {
  status: 'running' | 'safe' | 'dead';
  mob: number;
  graveyard: number;
  /** Counts down once someone has won. */
  turnsLeft: number | null;
}

/** Nothing in this game is hidden, so this is also the view. */
export interface DiceWorld {
  players: DicePlayer[];
  qZone: number;
  /** Wandering dice that the active player has yet to pass. */
  wandering: number;
  /** The dice of players who have left. */
  outOfPlay: number;
  lastRoll: readonly DiceFace[];
  first: Seat;
  active: Seat;
  round: number;
  winner: Seat | null;
}

export type DiceFrame =
  | { kind: 'deal' | 'start-turn' | 'roll' | 'pass' | 'end-turn' }
  | { kind: 'seek-rescue'; helpers: readonly Seat[] };

export type DiceDecision =
  | { kind: 'roll' | 'pass'; seat: Seat }
  | { kind: 'rescue'; seat: Seat; victim: Seat; later: readonly Seat[] };

export type DiceAnswer =
  | { kind: 'roll'; dice: number }
  | { kind: 'pass'; dice: number; to: Seat | 'q-zone' }
  | { kind: 'rescue' | 'refuse' };

export type DiceEvent = { rule: RuleId } & (
  | { kind: 'dealt'; each: number; qZone: number }
  | { kind: 'few-dice'; each: number }
  | { kind: 'turn-started'; player: Seat; round: number }
  | ({ kind: 'rolled'; player: Seat } & Record<DiceFace, number>)
  | { kind: 'passed'; player: Seat; dice: number; to: Seat | 'q-zone' }
  | { kind: 'outbreak'; player: Seat; dice: number; from: 'q-zone' | 'graveyard' | 'nowhere' }
  | { kind: 'rescued'; player: Seat; by: Seat }
  | { kind: 'rolls-on' | 'cornered' | 'eaten' | 'won' | 'escaped' | 'overrun'; player: Seat }
);

export interface DiceTypes {
  world: DiceWorld;
  view: DiceWorld;
  frame: DiceFrame;
  decision: DiceDecision;
  answer: DiceAnswer;
  event: DiceEvent;
}
