import { itemAt } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import { spokesperson } from './survivors.ts';
import type { Body, CardIndex, HordePlay, Pile, Spell } from './types.ts';
import { enter, putOn, takeTop, trigger } from './zones.ts';

const castingRules = { library: 'reveal', hand: 'hand', graveyard: 'infinite-mana' };

function cast(
  scene: HordePlay,
  cards: readonly CardIndex[],
  from: keyof typeof castingRules,
): Spell[] {
  return cards.map((card) => {
    scene.play.emit({ kind: 'cast', rule: castingRules[from], card: nameOf(scene, card), from });
    return { card, isFlashback: from === 'graveyard' };
  });
}

/** New spells resolve in their own order, ahead of any that were waiting. */
function announce({ play, world }: HordePlay, spells: readonly Spell[]): void {
  if (spells.length === 0) return;
  world.spells.unshift(...spells);
  play.schedule({ kind: 'respond' }, ...spells.map(() => ({ kind: 'resolve' }) as const));
}

export function reveal(scene: HordePlay, count: number): void {
  announce(scene, cast(scene, takeTop(scene, count), 'library'));
}

export function castHand(scene: HordePlay): void {
  const { world, cards } = scene;
  const hasFlashback = (card: CardIndex): boolean =>
    itemAt(cards, card).printed.flashback === true && world.bodies[card]?.type === 'spell';
  const flashbacks = world.graveyard.filter(hasFlashback);
  world.graveyard = world.graveyard.filter((card) => !hasFlashback(card));
  const fromHand = cast(scene, world.hand.splice(0), 'hand');
  announce(scene, [...fromHand, ...cast(scene, flashbacks, 'graveyard')]);
}

const restingPlace = ({ isFlashback }: Spell): Pile => (isFlashback ? 'exile' : 'graveyard');

/** Resolves the next spell, unless all that were cast have been countered. */
export function resolveNext(scene: HordePlay): void {
  const { play, world } = scene;
  const [spell] = world.spells;
  if (!spell) return;
  const body = world.bodies[spell.card];
  if (!body) {
    play.ask({ kind: 'identify', seat: spokesperson(world), card: nameOf(scene, spell.card) });
    play.schedule({ kind: 'resolve' });
    return;
  }
  world.spells.shift();
  if (body.type === 'spell') {
    putOn(scene, restingPlace(spell), spell.card);
    trigger(scene, 'resolves', spell.card, null);
  } else {
    enter(scene, spell.card, 'reveal');
  }
}

export function counter(scene: HordePlay, name: string): void {
  const { spells } = scene.world;
  const index = spells.findIndex(({ card }) => nameOf(scene, card) === name);
  for (const spell of spells.splice(index, 1)) putOn(scene, restingPlace(spell), spell.card);
  scene.play.emit({ kind: 'countered', rule: 'responding', card: name });
}

/** Remembers what the players say a card is, so that they are asked once for all its copies. */
export function identify(scene: HordePlay, name: string, body: Body): void {
  scene.world.bodies = scene.world.bodies.map(
    (known, card) => known ?? (nameOf(scene, card) === name ? body : null),
  );
}
