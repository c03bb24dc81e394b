import type { FreeAction } from '@shamble/schema';
import { without } from '../../../kernel/piles.ts';
import type { Actor } from '../../model/module.ts';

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

function usableFreeActions(actor: Actor, kinds: readonly FreeAction[]): readonly FreeAction[] {
  const left = kinds.length === 0 ? NONE : freeActionsLeft(actor);
  return left.length === 0 ? NONE : kinds.flatMap((kind) => left.filter((free) => free === kind));
}

export function canPay(actor: Actor, cost: number, kinds: readonly FreeAction[] = NONE): boolean {
  const left = actionsLeft(actor);
  return cost <= left || cost <= left + usableFreeActions(actor, kinds).length;
}

/** Spends free actions first, the narrowest before the others. */
export function pay(actor: Actor, cost: number, kinds: readonly FreeAction[] = NONE): void {
  const usable = usableFreeActions(actor, kinds);
  const free = usable.length > cost ? usable.slice(0, cost) : usable;
  if (free.length > 0) actor.turn.freeSpent = [...actor.turn.freeSpent, ...free];
  actor.turn.spent += cost - free.length;
}
