import { isZombiCardEnforced } from '@shamble/schema';
import type { RuleId, Seat } from '../kernel/contract.ts';
import { copiesOf, itemAt } from '../kernel/piles.ts';
import { cardOf, isAction, isPlayedWhenDrawn, pileOf } from './cards.ts';
import { rulesAt } from './conditions.ts';
import { asking, type Frame, type Step } from './types.ts';
import { type Pile, type Ref, type Thing, type World, ZOMBIE_SEAT } from './world.ts';

export const isInGame = ({ scene }: Step, seat: Seat): boolean =>
  seat === ZOMBIE_SEAT || scene.characterOf(seat) !== undefined;

export const handOf = (world: World, seat: Seat): string[] => itemAt(world.hands, seat);

export function takeFromHand(world: World, seat: Seat, card: string): void {
  const hand = handOf(world, seat);
  hand.splice(hand.indexOf(card), 1);
}

export function putInPlay(world: World, card: string, owner: Seat, on: Ref | null): Thing {
  world.entered.push(card);
  const copy = world.entered.filter((id) => id === card).length;
  const thing: Thing = {
    ref: copy === 1 ? card : `${card}#${copy}`,
    card,
    owner,
    on,
    damage: 0,
    counters: 0,
    stunned: false,
    enhanced: false,
    spent: false,
    used: false,
    progress: 0,
    helpers: [],
    completed: false,
  };
  world.things.push(thing);
  return thing;
}

/** Discards a card in play with all that lies on it, without a word. */
export function removeFromPlay({ world, scene }: Step, thing: Thing): void {
  const leaving = [thing, ...scene.carriedBy(thing)];
  world.things = world.things.filter((other) => !leaving.includes(other));
  for (const gone of leaving) world.discards[pileOf(scene.card(gone))].push(gone.card);
}

export function discardFromHand(step: Step, seat: Seat, card: string, rule: RuleId): void {
  takeFromHand(step.world, seat, card);
  step.world.discards[pileOf(cardOf(step.scene.kit, card))].push(card);
  step.play.emit({ kind: 'discarded', rule, seat, card });
}

export const paying = (seat: Seat, cost: number): Frame[] =>
  copiesOf(asking({ kind: 'discard', seat, rule: 'costs' }), cost);

export const drawing = (seat: Seat, pile: Pile, count: number, rule: RuleId): Frame[] =>
  copiesOf({ kind: 'draw', seat, pile, rule }, count);

/** Puts a card into play, and schedules its cost, its rules and, for an Action, its discarding. */
export function playCard(step: Step, seat: Seat, id: string, rule: RuleId, on?: Ref): Thing {
  const { play, world, scene } = step;
  const thing = putInPlay(world, id, seat, on ?? null);
  const card = scene.card(thing);
  play.emit({ kind: 'played', rule, seat, card: thing.ref, on });
  if (!isZombiCardEnforced(card)) play.emit({ kind: 'not-enforced', rule: 'text-only', card: id });
  play.schedule(...paying(seat, card.cost), ...rulesAt(scene, 'played', [thing]));
  if (isAction(card)) play.schedule({ kind: 'discard-action', ref: thing.ref });
  return thing;
}

/** Gives a player a card that they have drawn or taken. */
export function receive(step: Step, seat: Seat, id: string): void {
  const card = cardOf(step.scene.kit, id);
  if (isPlayedWhenDrawn(card)) {
    playCard(step, seat, id, card.type === 'instant' ? 'instants' : 'shared-cards');
    return;
  }
  const hand = handOf(step.world, seat);
  hand.push(id);
  hand.sort();
}

export function draw(step: Step, seat: Seat, pile: Pile, rule: RuleId): void {
  const { play, world } = step;
  if (!isInGame(step, seat)) return;
  if (world.piles[pile].length === 0 && world.discards[pile].length > 0) {
    world.piles[pile] = play.chance.shuffled(pile, world.discards[pile].splice(0));
    play.emit({ kind: 'reshuffled', rule: 'empty-pile', pile });
  }
  const card = world.piles[pile].pop();
  if (card === undefined) return;
  play.emit({ kind: 'drew', rule, seat, pile, card });
  receive(step, seat, card);
}
