import type { ZombiEffect, ZombiSide } from '@shamble/schema';
import type { Play, RuleId, Seat } from '../kernel/contract.ts';
import type { ZombiScene } from './scene.ts';
import type { Phase, Pile, Ref, World, ZombiView } from './world.ts';

/** The card whose rule is running, and what the rule's words mean for it. */
export interface Source {
  readonly card: string;
  readonly ref: Ref;
  readonly seat: Seat;
  readonly self: Ref | null;
  readonly chosen?: Ref;
}

/** Each side of a trade is one card, or two light cards against a heavy one. */
export interface Offer {
  readonly give: Ref;
  readonly 'give-too'?: Ref;
  readonly take: Ref;
  readonly 'take-too'?: Ref;
}

/** Turns a map from kinds to fields into a union. */
type Kinds<Fields, Common = unknown> = {
  [Kind in keyof Fields]: Readonly<{ kind: Kind } & Fields[Kind] & Common>;
}[keyof Fields];

export type Of<Union, Kind> = Extract<Union, { kind: Kind }>;

export type Decision = Kinds<
  {
    search: unknown;
    act: { opening: boolean };
    'ally-attack': unknown;
    offer: { partner: Seat };
    consent: { proposer: Seat; offer: Offer };
    'make-room': { holder: Ref; keep: readonly Ref[] };
    /** The Zombie player may play their Action before drawing from these piles, in this order. */
    draw: { piles: readonly Pile[] };
    resources: unknown;
    'zombie-attack': unknown;
    combat: unknown;
    choose: { source: Source; index: number };
    discard: { rule: RuleId };
  },
  { seat: Seat }
>;

export type Answer = Kinds<{
  play: { card: string; on?: Ref };
  load: { ammo: Ref; weapon: Ref };
  use: { card: Ref; power?: number };
  attack: { by: Ref; target: Ref; weapon?: Ref };
  work: { goal: Ref };
  trade: { with: Seat };
  offer: Offer;
  accept: unknown;
  draw: { cards: number };
  drop: { card: Ref };
  choose: { target: Ref };
  discard: { card: string };
  pass: unknown;
}>;

export type Frame = Kinds<{
  deal: unknown;
  round: unknown;
  'start-turn': { side: ZombiSide };
  phase: { phase: Phase; rule: RuleId };
  'end-turn': { side: ZombiSide };
  'zombie-goals': unknown;
  draw: { seat: Seat; pile: Pile; rule: RuleId };
  'zombie-draws': { piles: readonly Pile[] };
  segment: { seat: Seat };
  ask: { decision: Decision };
  'hand-size': { seat: Seat };
  limits: { holder: Ref; keep: readonly Ref[] };
  rule: { source: Source; index: number };
  effect: { source: Source; effect: ZombiEffect };
  'discard-action': { ref: Ref };
  strike: unknown;
  'end-attack': { ammo: Ref | null };
}>;

export type ZombiEvent = Kinds<
  {
    dealt: { seat: Seat; card: string };
    'turn-started': { side: ZombiSide; round: number };
    'phase-started': { phase: Phase };
    /** Only the player who drew sees `card`. */
    drew: { seat: Seat; pile: Pile; card?: string };
    took: { seat: Seat; card: string };
    reshuffled: { pile: Pile };
    played: { seat: Seat; card: Ref; on?: Ref | undefined };
    'not-enforced': { card: string };
    used: { seat: Seat; card: Ref };
    loaded: { weapon: Ref; ammo: Ref };
    discarded: { seat: Seat; card: string };
    'left-play': { card: Ref };
    attacked: { by: Ref; target: Ref; weapon?: Ref | undefined };
    boosted: { card: Ref; amount: number };
    missed: { by: Ref };
    damaged: { target: Ref; amount: number; absorbed: number };
    healed: { target: Ref; amount: number };
    killed: { target: Ref };
    stunned: { target: Ref };
    'missed-turn': { figure: Ref };
    attached: { card: Ref; on: Ref };
    counted: { card: Ref; counters: number };
    'actions-gained': { seat: Seat; amount: number };
    /** Only `seat` sees `cards`. */
    'hand-seen': { seat: Seat; of: Seat; cards?: readonly string[] };
    traded: { seat: Seat; with: Seat } & Offer;
    'trade-refused': { seat: Seat };
    progressed: { goal: Ref; progress: number; steps: number };
    completed: { goal: Ref };
  },
  { rule: RuleId }
>;

export interface ZombiTypes {
  world: World;
  view: ZombiView;
  frame: Frame;
  decision: Decision;
  answer: Answer;
  event: ZombiEvent;
}

/** All that a rule needs while it runs. */
export interface Step {
  readonly play: Play<ZombiTypes>;
  readonly world: World;
  readonly scene: ZombiScene;
}

export const asking = (decision: Decision): Frame => ({ kind: 'ask', decision });
