import type { HordeCard, HordeEffect, HordeSetup } from '@shamble/schema';
import type { Play, RuleId, Seat } from '../kernel/contract.ts';

/** A place in the list of `HordePlan.cards`. */
export type CardIndex = number;

/** What we must know of a card to put it somewhere. */
export type Body =
  | { readonly type: 'creature'; readonly power: number; readonly toughness: number }
  | { readonly type: 'permanent' | 'spell' };

export interface Card {
  readonly printed: HordeCard;
  /** Its copies in the library at the start. A token that is only ever created has none. */
  readonly copies: number;
  readonly body: Body | null;
  /** It has, or may have, rules that the players must resolve whenever they apply. */
  readonly isByHand: boolean;
}

/** All that stays the same throughout a game. */
export interface HordePlan {
  readonly setup: HordeSetup;
  readonly cards: readonly Card[];
}

export type HordeRole = 'human' | 'lich';

export interface Survivor {
  life: number;
  isAlive: boolean;
  /** Uses of Bandage in this turn. */
  bandaged: number;
  hasExplosives: boolean;
  /** The Power counters on Defensive Blast. */
  blasts: number;
  /** Null outside Secret Lich, and in a view that may not see it. */
  role: HordeRole | null;
}

export interface Permanent {
  readonly id: number;
  readonly card: CardIndex;
  isCreature: boolean;
  /** With counters, but without boosts and frenzy. */
  power: number;
  toughness: number;
  /** Extra power until the turn ends. */
  frenzy: number;
  damage: number;
  isTapped: boolean;
  /** It has been in play since the Horde's turn began, or has haste. */
  isReady: boolean;
  combat: 'attacking' | 'blocked' | null;
}

export interface Spell {
  readonly card: CardIndex;
  readonly isFlashback: boolean;
}

export type Pile = 'library' | 'hand' | 'graveyard' | 'exile';
export type HordeZone = Pile | 'battlefield';

export interface HordeWorld extends Record<Pile, CardIndex[]> {
  survivors: Survivor[];
  battlefield: Permanent[];
  /** Cast and yet to resolve, the next one first. */
  spells: Spell[];
  /** The deck's tokens that have ceased to exist. */
  vanished: CardIndex[];
  /** By card: the printed body, or the one that the players have told us. */
  bodies: readonly (Body | null)[];
  /** Damage too small to have milled a card yet. */
  spareDamage: number;
  round: number;
  /** Counts every turn, the Horde's too. */
  turn: number;
  /** Whose turn it is, or was before the Horde's. */
  active: Seat;
  isHordeTurn: boolean;
  defender: Seat | null;
  nextId: number;
}

/** Permanents that are alike in every way, with boosts counted. Answers give the first one's id. */
export interface HordeGroup extends Readonly<Omit<Permanent, 'card' | 'frenzy'>> {
  readonly name: string;
  readonly count: number;
  readonly isByHand: boolean;
}

export interface HordeView {
  readonly round: number;
  readonly turn: number;
  readonly active: Seat;
  readonly phase: 'setup' | 'survivor' | 'horde';
  /** The cards that a Horde turn of this round reveals. */
  readonly reveals: number;
  readonly defender: Seat | null;
  /** The damage that the unblocked attackers are about to deal. */
  readonly incoming: number;
  readonly survivors: readonly Readonly<Survivor & { bandagesLeft: number }>[];
  readonly library: number;
  readonly battlefield: readonly HordeGroup[];
  readonly spells: readonly string[];
  readonly hand: readonly string[];
  readonly graveyard: readonly string[];
  readonly exile: readonly string[];
}

/** A moment at which the players may report anything, until they answer `done`. */
export type Pause =
  { kind: 'turn' | 'respond' | 'defend' } | { kind: 'by-hand'; card: string; text: string | null };

/** Reports that a number completes. */
export type Counted =
  | { kind: 'damage-horde' | 'mill' }
  | { kind: 'attack-player' | 'lose-life' | 'gain-life'; player: Seat }
  | { kind: 'damage' | 'set-power' | 'set-toughness'; id: number }
  | { kind: 'create'; card: string };

export type CardMove = { kind: 'move-card'; from: Pile; to: HordeZone };

export type Report =
  | Counted
  | CardMove
  | { kind: 'destroy-all' | 'sacrifice' | 'extra-turn' }
  | { kind: 'eliminate'; player: Seat }
  | { kind: 'block' | 'destroy' | 'tap' | 'untap'; id: number }
  | { kind: 'move'; id: number; to: 'hand' | 'library' | 'exile' }
  | { kind: 'counter'; card: string }
  | { kind: 'bandage'; by: Seat; player: Seat }
  | { kind: 'blast'; by: Seat; id: number }
  /** Without an id, it is aimed at a survivor's permanent. */
  | { kind: 'explosives'; by: Seat; id?: number };

export type HordeAnswer =
  | Report
  | { kind: 'done' | 'cancel' | 'random' | 'permanent' | 'spell' }
  | { kind: 'amount'; amount: number }
  | { kind: 'card'; card: string }
  | { kind: 'target'; player: Seat }
  | { kind: 'creature'; power: number; toughness: number };

export type HordeDecision = { seat: Seat } & (
  | Pause
  | { kind: 'amount'; report: Counted; resume: Pause }
  | { kind: 'card'; report: CardMove; resume: Pause }
  | { kind: 'target'; tied: readonly Seat[] }
  | { kind: 'identify'; card: string }
);

export type HordeFrame =
  | { kind: 'prepare' | 'survivor-turn' | 'horde-turn' | 'next-survivor' }
  | { kind: 'respond' | 'resolve' | 'attack' | 'combat-damage' | 'cast-hand' | 'end-step' }
  | { kind: 'reveal'; cards: number }
  | { kind: 'pause'; pause: Pause }
  | { kind: 'effect'; effect: HordeEffect; source: number | null };

export type HordeEvent = { rule: RuleId } & (
  | { kind: 'role-dealt' | 'role-shown'; player: Seat; role: HordeRole }
  | { kind: 'turn-started'; player: Seat; round: number }
  | { kind: 'horde-turn-started'; round: number; reveals: number }
  | { kind: 'cast'; card: string; from: Pile }
  | { kind: 'entered' | 'countered' | 'blocked' | 'tapped' | 'untapped'; card: string }
  | { kind: 'triggered' | 'left-to-players' | 'vanished'; card: string }
  | { kind: 'moved'; card: string; from: HordeZone; to: HordeZone }
  | { kind: 'raised'; cards: number; wanted: number }
  | { kind: 'grown' | 'frenzied'; creatures: number; by: number }
  | { kind: 'hastened'; creatures: number }
  | { kind: 'damaged'; card: string; amount: number }
  | { kind: 'resized'; card: string; power: number; toughness: number }
  | { kind: 'milled'; cards: number; left: number }
  | { kind: 'attacked'; player: Seat; attackers: number; power: number }
  | { kind: 'life-changed'; player: Seat; by: number; life: number }
  | { kind: 'item-used'; player: Seat; item: 'bandage' | 'explosives' | 'blast' }
  | { kind: 'blast-exiled' | 'died'; player: Seat }
);

export interface HordeTypes {
  world: HordeWorld;
  view: HordeView;
  frame: HordeFrame;
  decision: HordeDecision;
  answer: HordeAnswer;
  event: HordeEvent;
}

/** What every running rule is handed. */
export interface HordePlay extends HordePlan {
  readonly play: Play<HordeTypes>;
  readonly world: HordeWorld;
}
