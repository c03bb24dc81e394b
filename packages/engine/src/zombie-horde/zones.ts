import { type HordeMoment, listOf } from '@shamble/schema';
import type { RuleId } from '../kernel/contract.ts';
import { itemAt, without } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import type { CardIndex, HordePlay, HordeZone, Permanent, Pile } from './types.ts';

/** Schedules what a card does at this moment. What we can't execute is put to the players. */
export function trigger(
  scene: HordePlay,
  moment: HordeMoment,
  card: CardIndex,
  source: number | null,
): void {
  const { play } = scene;
  const { printed, isByHand } = itemAt(scene.cards, card);
  const leaveToPlayers = (text: string | null): void => {
    play.emit({ kind: 'left-to-players', rule: 'by-hand', card: printed.name });
    play.schedule({ kind: 'pause', pause: { kind: 'by-hand', card: printed.name, text } });
  };
  if (isByHand && moment === 'resolves') leaveToPlayers(printed.text ?? null);
  for (const { when, then, text } of printed.effects ?? []) {
    if (when !== moment) continue;
    if (then) play.emit({ kind: 'triggered', rule: 'card-effects', card: printed.name });
    else leaveToPlayers(text ?? null);
    for (const effect of listOf(then)) play.schedule({ kind: 'effect', effect, source });
  }
}

export function triggerAll(
  scene: HordePlay,
  moment: HordeMoment,
  permanents: readonly Permanent[],
): void {
  for (const { card, id } of permanents) trigger(scene, moment, card, id);
}

export function enter(scene: HordePlay, card: CardIndex, rule: RuleId, isTapped = false): void {
  const { world } = scene;
  const body = world.bodies[card];
  const { printed } = itemAt(scene.cards, card);
  const isCreature = body?.type === 'creature';
  const id = world.nextId++;
  world.battlefield.push({
    id,
    card,
    isCreature,
    power: isCreature ? body.power : 0,
    toughness: isCreature ? body.toughness : 0,
    frenzy: 0,
    damage: 0,
    isTapped,
    isReady: scene.setup.haste || printed.haste === true,
    combat: null,
  });
  scene.play.emit({ kind: 'entered', rule, card: printed.name });
  trigger(scene, 'resolves', card, id);
}

/** Puts a card on a pile, and says whether it stayed there: most tokens vanish instead. */
export function putOn(scene: HordePlay, pile: Pile, card: CardIndex): boolean {
  const { copies, printed } = itemAt(scene.cards, card);
  if (copies === 0) return false;
  const stays = !printed.token || scene.setup['tokens-persist'];
  scene.world[stays ? pile : 'vanished'].push(card);
  return stays;
}

/** Moves a card that has just been taken out of a zone. */
export function send(
  scene: HordePlay,
  card: CardIndex,
  from: HordeZone,
  to: HordeZone,
  rule: RuleId,
): void {
  const name = nameOf(scene, card);
  scene.play.emit({ kind: 'moved', rule, card: name, from, to });
  if (to !== 'battlefield') {
    if (!putOn(scene, to, card)) scene.play.emit({ kind: 'vanished', rule: 'tokens', card: name });
  } else {
    // By way of the stack, since the players may first have to say what the card is.
    scene.world.spells.unshift({ card, isFlashback: false });
    scene.play.schedule({ kind: 'resolve' });
  }
}

export function moveCard(
  scene: HordePlay,
  card: CardIndex,
  from: Pile,
  to: HordeZone,
  rule: RuleId,
): void {
  const pile = scene.world[from];
  pile.splice(pile.lastIndexOf(card), 1);
  send(scene, card, from, to, rule);
}

export function remove(scene: HordePlay, permanent: Permanent, to: Pile, rule: RuleId): void {
  scene.world.battlefield = without(scene.world.battlefield, permanent);
  send(scene, permanent.card, 'battlefield', to, rule);
}

/** Permanents that go together see one another die. */
export function destroy(scene: HordePlay, doomed: readonly Permanent[], rule: RuleId): void {
  const witnesses = scene.world.battlefield;
  for (const permanent of doomed) {
    remove(scene, permanent, 'graveyard', rule);
    trigger(scene, 'dies', permanent.card, null);
    if (permanent.isCreature) triggerAll(scene, 'another-dies', without(witnesses, permanent));
  }
}

/** Takes up to so many cards off the library, the top one first. */
export function takeTop({ world }: HordePlay, count: number): CardIndex[] {
  return world.library.splice(Math.max(0, world.library.length - count)).reverse();
}

export function mill(scene: HordePlay, count: number): void {
  const cards = takeTop(scene, count);
  for (const card of cards) putOn(scene, 'graveyard', card);
  const left = scene.world.library.length;
  scene.play.emit({ kind: 'milled', rule: 'milling', cards: cards.length, left });
}

export function creatures({ world }: HordePlay): Permanent[] {
  return world.battlefield.filter(({ isCreature }) => isCreature);
}
