import { isZombiCardNamed, isZombiEquipment, type ZombiFacts } from '@shamble/schema';
import { range } from '@shamble/schema/internal';
import type { Chance } from '../kernel/chance.ts';
import type { Seat } from '../kernel/contract.ts';
import { copiesOf } from '../kernel/piles.ts';
import { cardOf, isWeapon, type Kit, PILES_OF, pileOf, sideOf } from './cards.ts';
import { rulesAt } from './conditions.ts';
import { load } from './equipment.ts';
import type { Step } from './types.ts';
import { byPile, type Pile, type Thing, type World } from './world.ts';
import { drawing, putInPlay } from './zones.ts';

const STARTING_CARDS = 2;

const anyCard = (): boolean => true;

export function createWorld(kit: Kit, humans: number, chance: Chance): World {
  const cardsIn = (pile: Pile): string[] =>
    [...kit.cards.values()].flatMap((card) => {
      if (pile === 'starting') return copiesOf(card.id, card.starting);
      return pileOf(card) === pile ? copiesOf(card.id, card.copies) : [];
    });
  return {
    humans,
    round: 0,
    phase: 'draw',
    active: null,
    actions: 0,
    things: [],
    attack: null,
    discards: byPile(() => []),
    piles: byPile((pile) => chance.shuffled(pile, cardsIn(pile))),
    hands: Array.from({ length: humans + 1 }, () => []),
    entered: [],
  };
}

/** Puts the uppermost wanted card of the first pile that has one into play. */
function deal(
  { play, world, scene }: Step,
  seat: Seat,
  from: readonly Pile[],
  isWanted: (card: ZombiFacts) => boolean,
): Thing | undefined {
  const holder = scene.characterOf(seat);
  for (const pile of from) {
    const index = world.piles[pile].findLastIndex((id) => isWanted(cardOf(scene.kit, id)));
    const [card] = index < 0 ? [] : world.piles[pile].splice(index, 1);
    if (card === undefined) continue;
    const rule = pile === 'characters' ? 'setup' : 'starting-gear';
    play.emit({ kind: 'dealt', rule, seat, card });
    return putInPlay(world, card, seat, holder?.ref ?? null);
  }
  return undefined;
}

function dealNamedGear(step: Step, character: Thing): void {
  for (const name of step.scene.card(character).gear) {
    const isGear = (card: ZombiFacts): boolean =>
      isZombiEquipment(card) && isZombiCardNamed(card, name);
    deal(step, character.owner, ['starting', 'search'], isGear);
  }
}

/** A weapon and an Item where the pile allows it, and otherwise any two cards. */
function dealRandomGear(step: Step, character: Thing): void {
  const { scene } = step;
  while (scene.on(character).length < STARTING_CARDS) {
    const wantsWeapon = !scene.on(character).some((thing) => isWeapon(scene.card(thing)));
    const dealt =
      deal(step, character.owner, ['starting'], (card) => isWeapon(card) === wantsWeapon) ??
      deal(step, character.owner, ['starting'], anyCard);
    if (!dealt) return;
  }
}

function loadGear(step: Step, character: Thing): void {
  const { scene } = step;
  for (const weapon of scene.on(character)) {
    const fits = (card: ZombiFacts): boolean => scene.takes(weapon, card);
    const ammo =
      scene.on(character).find((thing) => fits(scene.card(thing))) ??
      deal(step, character.owner, ['starting', 'search'], fits);
    if (ammo) load(step, ammo, weapon);
  }
}

/** The top Starting cards go to the humans before they know who they are. */
function dealAsWritten(step: Step, seats: readonly Seat[]): void {
  const gear = seats.flatMap((seat) =>
    copiesOf(seat, STARTING_CARDS).flatMap(() => deal(step, seat, ['starting'], anyCard) ?? []),
  );
  for (const seat of seats) deal(step, seat, ['characters'], anyCard);
  for (const thing of gear) thing.on = step.scene.characterOf(thing.owner)?.ref ?? null;
}

function dealToSuitCharacters(step: Step, seats: readonly Seat[]): void {
  const characters = seats.flatMap((seat) => deal(step, seat, ['characters'], anyCard) ?? []);
  if (step.scene.kit.setup['starting-gear'] === 'by-character') {
    for (const character of characters) dealNamedGear(step, character);
  }
  for (const character of characters) dealRandomGear(step, character);
}

export function dealGame(step: Step): void {
  const { play, world, scene } = step;
  const { setup } = scene.kit;
  const seats = range(1, world.humans);
  if (setup['starting-gear'] === 'dealt') dealAsWritten(step, seats);
  else dealToSuitCharacters(step, seats);
  const characters = scene.all('character');
  for (const character of characters) {
    loadGear(step, character);
    play.schedule({ kind: 'limits', holder: character.ref, keep: [] });
  }
  play.schedule(...rulesAt(scene, 'played', world.things));
  for (const seat of world.hands.keys()) {
    play.schedule(...drawing(seat, PILES_OF[sideOf(seat)].main, setup['starting-hand'], 'setup'));
  }
}
