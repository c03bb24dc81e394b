import { isZombiEquipment, type ZombiFacts } from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { cardOf, isAction } from './cards.ts';
import { canRun, holds } from './conditions.ts';
import type { ZombiScene } from './scene.ts';
import type { Decision, Source } from './types.ts';
import { type Ref, ZOMBIE_SEAT } from './world.ts';

/** A player at a decision, with their hand. */
export interface Asked {
  readonly scene: ZombiScene;
  readonly decision: Decision;
  readonly hand: readonly string[];
}

/** What a card's words would mean if it were played now. */
export function sourceInHand(scene: ZombiScene, seat: Seat, card: string, on?: Ref): Source {
  const holder = scene.find(on);
  const self = holder ? scene.figureOf(holder) : scene.characterOf(seat);
  return { card, ref: '', seat, self: self?.ref ?? null };
}

/** Humans play Combat Actions for nothing; the Zombie player's count as the turn's Action. */
export function takesAction(card: ZombiFacts): boolean {
  return card.type === 'action' ? !card.free : isAction(card) && card.side === 'zombie';
}

export function isRightMoment({ type }: ZombiFacts, { kind }: Decision): boolean {
  if (type === 'combat-action') return kind === 'combat';
  if (type === 'action') return ['act', 'draw', 'resources', 'zombie-attack'].includes(kind);
  return kind === 'search' || kind === 'resources';
}

export function hasAction({ table }: ZombiScene, seat: Seat): boolean {
  return table.active === seat && table.actions > 0;
}

/** Where a card may be put. `undefined` stands for the table. */
export function placesFor(scene: ZombiScene, seat: Seat, card: ZombiFacts): (Ref | undefined)[] {
  if (card.type === 'enhancement') {
    return scene
      .all('zombie')
      .filter((zombie) => !zombie.enhanced && scene.is(zombie, card.fits ?? 'zombie'))
      .map(({ ref }) => ref);
  }
  if (seat === ZOMBIE_SEAT || !isZombiEquipment(card)) return [undefined];
  const holders = scene.all('character', 'ally').filter(({ owner }) => owner === seat);
  const weapons = holders.flatMap((holder) => scene.on(holder).filter((w) => scene.takes(w, card)));
  return [...weapons, ...holders].map(({ ref }) => ref);
}

/** Whether the card's own terms allow it: its `if`, its cost and, for an Action, some effect. */
export function meetsTerms({ scene, decision, hand }: Asked, id: string, on?: Ref): boolean {
  const card = cardOf(scene.kit, id);
  const reading = { scene, source: sourceInHand(scene, decision.seat, id, on) };
  const cardsLeft = hand.length - 1 - card.cost;
  if (cardsLeft < 0 || !holds(card.if, reading)) return false;
  const rules = isAction(card) ? card.rules.filter(({ when }) => when === 'played') : [];
  return rules.length === 0 || rules.some((rule) => canRun(rule, reading, cardsLeft));
}
