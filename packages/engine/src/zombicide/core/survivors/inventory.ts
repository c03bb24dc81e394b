import type { RuleId } from '../../../kernel/contract.ts';
import { without } from '../../../kernel/piles.ts';
import { cardsOf, profileOf } from '../../model/profile.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { returnCard } from './supply.ts';

const SLOTS = 5;
const HANDS = 2;

/** How many cards a survivor has room for. */
export function slotsOf(scene: Scene, survivor: Survivor): number {
  const slots = SLOTS + profileOf(scene, survivor).slots;
  return Math.max(0, scene.hooks.modifiers.slots?.(slots, survivor, scene) ?? slots);
}

export function handsOf(scene: Scene, survivor: Survivor): number {
  const hands = scene.hooks.modifiers.hands?.(HANDS, survivor, scene) ?? HANDS;
  return Math.max(0, Math.min(hands, slotsOf(scene, survivor)));
}

export function isOverloaded(scene: Scene, survivor: Survivor): boolean {
  return survivor.hands.length + survivor.reserve.length > slotsOf(scene, survivor);
}

/** Leaves no hand empty while the reserve has a card, and no card in a hand that is not free. */
export function fillHands(scene: Scene, survivor: Survivor): void {
  const held = survivor.hands.length;
  if (held + survivor.reserve.length === 0) return;
  const hands = handsOf(scene, survivor);
  if (held === Math.min(hands, held + survivor.reserve.length)) return;
  const cards = cardsOf(survivor);
  survivor.hands = cards.slice(0, hands);
  survivor.reserve = cards.slice(hands);
}

/** Takes a card from a survivor, from the reserve if a copy is there, and says if it was unloaded. */
export function removeCard(survivor: Survivor, card: CardId, from?: 'hands'): boolean {
  if (from !== 'hands' && survivor.reserve.includes(card)) {
    survivor.reserve = without(survivor.reserve, card);
  } else if (survivor.hands.includes(card)) survivor.hands = without(survivor.hands, card);
  else survivor.reserve = without(survivor.reserve, card);
  const wasUnloaded = survivor.unloaded.includes(card);
  if (wasUnloaded) survivor.unloaded = without(survivor.unloaded, card);
  return wasUnloaded;
}

export function addCard(scene: Scene, survivor: Survivor, card: CardId): void {
  const hasFreeHand = survivor.hands.length < handsOf(scene, survivor);
  if (hasFreeHand) survivor.hands = [...survivor.hands, card];
  else survivor.reserve = [...survivor.reserve, card];
}

/** Gives a card that is in no pile. Schedule `arrange` next, since there may be no room for it. */
export function gainCard(play: Play, survivor: Survivor, card: CardId, rule: RuleId): void {
  addCard(play, survivor, card);
  play.emit({ kind: 'card-gained', survivor: survivor.id, card, rule });
}

export function discardCard(
  play: Play,
  survivor: Survivor,
  card: CardId,
  rule: RuleId,
  from?: 'hands',
): void {
  removeCard(survivor, card, from);
  returnCard(play, card);
  play.emit({ kind: 'card-lost', survivor: survivor.id, card, rule });
}

export function discardAll(play: Play, survivor: Survivor, rule: RuleId): void {
  for (const card of cardsOf(survivor)) discardCard(play, survivor, card, rule);
}
