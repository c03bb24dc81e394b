import type { Seat } from '../kernel/contract.ts';

/** The humans sit at 1, 2 and so on, clockwise from the Zombie player's left. */
export const ZOMBIE_SEAT = 0;

export const playPiles = ['search', 'human-actions', 'resources', 'zombie-actions'] as const;
export const piles = ['characters', 'starting', ...playPiles] as const;
export type Pile = (typeof piles)[number];

export type Phase = 'draw' | 'search' | 'human' | 'resource' | 'attack' | 'hand-size';

/** Names a card in play: its id, and from the second copy a number, as in `shambler#2`. */
export type Ref = string;

/** A card in play. */
export interface Thing {
  readonly ref: Ref;
  readonly card: string;
  owner: Seat;
  /** The figure or weapon that it lies on. */
  on: Ref | null;
  damage: number;
  /** Shots fired, on ammunition. Otherwise whatever the card's rules count. */
  counters: number;
  stunned: boolean;
  /** It has had its one Enhancement, even if that is gone. */
  enhanced: boolean;
  /** It cannot attack for the rest of this turn. */
  spent: boolean;
  /** Its free use of this turn is gone. */
  used: boolean;
  progress: number;
  helpers: readonly Seat[];
  completed: boolean;
}

export interface Attack {
  readonly by: Ref;
  readonly target: Ref;
  readonly weapon?: Ref | undefined;
  readonly attackingSeat: Seat;
  readonly defendingSeat: Seat;
  readonly boost: number;
  readonly cancelled: boolean;
}

/** All that lies face up. */
export interface ZombiTable {
  /** How many humans began the game. */
  readonly humans: number;
  round: number;
  phase: Phase;
  /** Whose segment, or Zombie turn, it is. */
  active: Seat | null;
  /** The actions that the active seat has left. */
  actions: number;
  things: Thing[];
  attack: Attack | null;
  readonly discards: Record<Pile, string[]>;
}

export interface World extends ZombiTable {
  /** The top card is the last. */
  readonly piles: Record<Pile, string[]>;
  /** By seat, and sorted, so that their order tells nothing. */
  readonly hands: string[][];
  /** The id of every card that has entered play, to number the refs. */
  readonly entered: string[];
}

export interface ZombiView extends ZombiTable {
  readonly pileSizes: Readonly<Record<Pile, number>>;
  readonly handSizes: readonly number[];
  /** The viewer's own. */
  readonly hand: readonly string[];
}

export function byPile<T>(make: (pile: Pile) => T): Record<Pile, T> {
  return {
    characters: make('characters'),
    starting: make('starting'),
    search: make('search'),
    'human-actions': make('human-actions'),
    resources: make('resources'),
    'zombie-actions': make('zombie-actions'),
  };
}

export function cloneWorld(world: World): World {
  return {
    ...world,
    things: world.things.map((thing) => ({ ...thing })),
    discards: byPile((pile) => [...world.discards[pile]]),
    piles: byPile((pile) => [...world.piles[pile]]),
    hands: world.hands.map((hand) => [...hand]),
    entered: [...world.entered],
  };
}
