import {
  contentsOf,
  copiesByPile,
  type DeckOf,
  decksInPlay,
  type Mission,
  type Pack,
  type ZombieType,
} from '@shamble/schema';
import { counted, list, noun, sentences, spaced } from '../english.ts';
import type { Names } from '../names.ts';
import type { SheetPiece } from './sheet.ts';

// What comes in no box is in no rulebook either, so the sheet must tell of it.

function packsWithoutBox({ catalog }: Names): Pack[] {
  return catalog.packs.filter(({ manifest }) => !manifest.box);
}

/** The home-made decks among those `named`, or else those that join the usual ones unasked. */
export function homeMadeDecks<Type extends 'equipment' | 'spawn'>(
  type: Type,
  names: Names,
  named?: readonly string[],
): DeckOf<Type>[] {
  const homeMade = contentsOf(packsWithoutBox(names), 'deck');
  return decksInPlay(names.catalog, type, named).filter((deck) => homeMade.includes(deck));
}

const SET_ASIDE = 'set-aside';

function stacksOf(deck: DeckOf<'equipment'>): { id: string; pile: string; copies: number }[] {
  const counts = [
    ...deck.cards.map(({ id, count }) => [id, count] as const),
    ...Object.entries(deck.reprints),
  ];
  return counts.flatMap(([id, count]) =>
    copiesByPile(count).map(([pile, copies]) => ({ id, pile, copies })),
  );
}

/** Whether any card of a deck joins a pile that is drawn from or dealt. */
export function addsCards(deck: DeckOf<'equipment' | 'spawn'>): boolean {
  if (deck.type === 'spawn') return deck.cards.some(({ count }) => copiesByPile(count).length > 0);
  return stacksOf(deck).some(({ pile }) => pile !== SET_ASIDE);
}

/** The cards that wait for a rule to hand them out, once for each copy. */
export function cardsSetAside(deck: DeckOf<'equipment'>): string[] {
  return stacksOf(deck)
    .filter(({ pile }) => pile === SET_ASIDE)
    .flatMap(({ id, copies }) => Array.from({ length: copies }, () => id));
}

function hasWord(value: unknown, word: string): boolean {
  if (typeof value !== 'object' || value === null) return value === word;
  return Object.entries(value).some(([key, inner]) => key === word || hasWord(inner, word));
}

/** Those of the types that the sources name, and those that they bring in turn. */
function namedIn(sources: readonly unknown[], types: readonly ZombieType[]): ZombieType[] {
  const named = types.filter(({ id, 'variant-of': base }) => base ?? hasWord(sources, id));
  const others = types.filter((type) => !named.includes(type));
  return named.length === 0 ? [] : [...named, ...namedIn(named, others)];
}

function zombieRule(type: ZombieType, names: Names): SheetPiece {
  const { name, text, actions, speed, wounds, toughness, xp, priority, figures, provenance } = type;
  const escort = Object.entries(type.escort ?? {}).map(
    ([id, count]) => `${count} ${names.zombie(id, count)}`,
  );
  const figuresText = sentences([
    `this zombie has ${list([
      counted(actions, noun('action')),
      speed > 1 && `covers ${speed} zones with a move`,
      `deals ${counted(wounds, noun('wound'))}`,
    ])}`,
    `damage ${toughness} kills it, for ${counted(xp, names.point)}`,
    `its targeting priority is ${priority}`,
    escort.length > 0 && `it spawns with ${list(escort)}`,
    figures && `it has ${counted(figures, noun('figure'))}`,
  ]);
  return {
    kind: 'zombie',
    id: type.id,
    title: name,
    text: spaced(figuresText, text?.trim()),
    enforced: true,
    provenance,
  };
}

/** The figures of each home-made zombie type that the mission can bring. */
export function homeMadeZombies(mission: Mission, names: Names): SheetPiece[] {
  const { decks, 'zombie-types': own } = mission;
  const played = [
    decksInPlay(names.catalog, 'spawn', decks?.spawn?.use),
    decksInPlay(names.catalog, 'equipment', decks?.equipment?.use),
  ];
  const ofPacks = contentsOf(packsWithoutBox(names), 'zombies')
    .flatMap(({ zombies }) => zombies)
    .filter((type) => names.catalog.zombies.get(type.id) === type);
  return [...own, ...namedIn([mission, played], ofPacks)].map((type) => zombieRule(type, names));
}
