import type { FreeAction } from '@shamble/schema';
import { without } from '../../../kernel/piles.ts';
import type { Action, Actor } from '../../model/module.ts';
import type { Turn } from '../../model/table.ts';

const NONE: readonly FreeAction[] = [];

/** The actions left that can be spent on anything. */
export function actionsLeft({ profile, turn }: Pick<Actor, 'profile' | 'turn'>): number {
  return Math.max(0, (turn.interjection?.actions ?? profile.actions) + turn.gained - turn.spent);
}

export function freeActionsLeft({
  profile,
  turn,
}: Pick<Actor, 'profile' | 'turn'>): readonly FreeAction[] {
  const own = turn.interjection ? NONE : profile.free;
  if (own.length + turn.freeGained.length === 0) return NONE;
  return turn.freeSpent.reduce(without, [...own, ...turn.freeGained]);
}

export function hasActionsLeft(actor: Pick<Actor, 'profile' | 'turn'>): boolean {
  return actionsLeft(actor) + freeActionsLeft(actor).length > 0;
}

function usableFreeActions(actor: Actor, kinds: readonly FreeAction[]): readonly FreeAction[] {
  const left = kinds.length === 0 ? NONE : freeActionsLeft(actor);
  return left.length === 0 ? NONE : kinds.flatMap((kind) => left.filter((free) => free === kind));
}

/** Gives the turn free actions that can be spent on almost anything. */
export function giveFreeActions(turn: Turn, count: number): void {
  turn.gained += count;
  turn.gifts += count;
}

type Terms = Pick<Action, 'free' | 'ownActionsOnly'>;

function ordinaryActionsFor(actor: Actor, { ownActionsOnly }: Terms): number {
  return actionsLeft(actor) - (ownActionsOnly ? actor.turn.gifts : 0);
}

/** The actions left that can be spent on these terms, free ones included. */
export function actionsFor(actor: Actor, terms: Terms): number {
  return ordinaryActionsFor(actor, terms) + usableFreeActions(actor, terms.free ?? NONE).length;
}

export function canPay(actor: Actor, cost: number, terms: Terms): boolean {
  return cost <= ordinaryActionsFor(actor, terms) || cost <= actionsFor(actor, terms);
}

/** Spends free actions first, the narrowest before the others. */
export function pay(actor: Actor, cost: number, terms: Terms): void {
  const { turn } = actor;
  const usable = usableFreeActions(actor, terms.free ?? NONE);
  const free = usable.length > cost ? usable.slice(0, cost) : usable;
  if (free.length > 0) turn.freeSpent = [...turn.freeSpent, ...free];
  const rest = cost - free.length;
  turn.spent += rest;
  if (!terms.ownActionsOnly) turn.gifts = Math.max(0, turn.gifts - rest);
}
