import { isZombiCardNamed, isZombiEquipment, type ZombiFacts } from '@shamble/schema';
import { cardOf, isAction, isWeapon } from '../cards.ts';
import { droppable } from '../equipment.ts';
import { type Asked, sourceInHand } from '../playable.ts';
import { ZombiScene } from '../scene.ts';
import type { Answer, Of } from '../types.ts';
import type { Thing } from '../world.ts';
import { ruleWorth } from './effect-worth.ts';
import { ACTION, CARD_IN_HAND, gearWorth, heldWorth } from './worth.ts';

function hasAmmoFor({ scene, decision, hand }: Asked, { ammo }: ZombiFacts): boolean {
  const spares = scene.all('ammo').filter(({ owner, on }) => {
    return owner === decision.seat && scene.all('character', 'ally').some(({ ref }) => ref === on);
  });
  return [...hand, ...spares.map(({ card }) => card)].some(
    (id) => ammo !== undefined && isZombiCardNamed(cardOf(scene.kit, id), ammo),
  );
}

/** The worth of the best card that would have to make room for this one, if any would. */
function displaced(
  { kit, table }: ZombiScene,
  card: ZombiFacts,
  holder: Thing,
): number | undefined {
  const added: Thing = { ...holder, ref: '', card: card.id, on: holder.ref };
  const scene = new ZombiScene(kit, { ...table, things: [...table.things, added] });
  const worths = droppable(scene, holder.ref, [added.ref]).map((old) => heldWorth(scene, old));
  if (worths.length === 0) return undefined;
  return card.hands > 1 ? Math.max(...worths) : Math.min(...worths);
}

function equippingWorth(asked: Asked, card: ZombiFacts, holder: Thing): number {
  const { scene } = asked;
  const { type } = scene.card(holder);
  if (card.type === 'ammo') return isWeapon(scene.card(holder)) ? ACTION : -1;
  if (type === 'ally' && card.type === 'item') return -1;
  const worth = gearWorth(scene, card, holder, hasAmmoFor(asked, card));
  // An empty gun waits in the hand. The margin stops swaps that gain nothing.
  const net = worth - (displaced(scene, card, holder) ?? 0) - 0.6;
  return type === 'ally' ? net / 2 : net;
}

export function playWorth(asked: Asked, { card: id, on }: Of<Answer, 'play'>): number {
  const { scene, decision } = asked;
  const card = cardOf(scene.kit, id);
  const holder = scene.find(on);
  const cost = CARD_IN_HAND * card.cost;
  if (holder && isZombiEquipment(card)) return equippingWorth(asked, card, holder) - cost;
  if (holder) return ACTION + scene.health(holder) / 10 - cost;
  if (!isAction(card)) return 2 * ACTION + card.wounds / 10;

  const reading = { scene, source: sourceInHand(scene, decision.seat, id) };
  // The Zombie player cannot keep Actions, so only humans lose anything by playing one early.
  const kept = card.side === 'human' ? CARD_IN_HAND : 0;
  return card.rules
    .filter(({ when }) => when === 'played')
    .reduce((sum, rule) => sum + ruleWorth(rule, reading), -cost - kept);
}

/** How much a player would rather keep a card than discard it. */
export function keepingWorth(asked: Asked, id: string): number {
  const card = cardOf(asked.scene.kit, id);
  const copies = asked.hand.filter((other) => other === id).length;
  if (card.type === 'zombie' || card.type === 'ally') return 2 * ACTION + card.wounds;
  if (card.type === 'ammo' || card.type === 'enhancement') return 2 / copies;
  return (isAction(card) && card.side === 'human' ? 2.5 : 1) / copies;
}
