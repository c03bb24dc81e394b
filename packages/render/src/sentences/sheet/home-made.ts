import {
  contentsOf,
  type Deck,
  decksInPlay,
  type Mission,
  type Pack,
  type ZombieType,
} from '@shamble/schema';
import { counted, list, noun, sentences, spaced } from '../english.ts';
import type { Names } from '../names.ts';
import type { SheetRule } from './sheet.ts';

// What comes in no box is in no rulebook either, so the sheet must tell of it.

function packsWithoutBox({ catalog }: Names): Pack[] {
  return catalog.packs.filter(({ manifest }) => !manifest.box);
}

/** The decks of a type that join the usual ones unasked. */
export function homeMadeDecks(type: 'equipment' | 'spawn', names: Names): Deck[] {
  const homeMade = contentsOf(packsWithoutBox(names), 'deck');
  return decksInPlay(names.catalog, type).filter((deck) => homeMade.includes(deck));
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

function zombieRule(type: ZombieType, names: Names): SheetRule {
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
  return { title: name, text: spaced(figuresText, text?.trim()), enforced: true, provenance };
}

/** The figures of each home-made zombie type that the mission can bring. */
export function homeMadeZombies(mission: Mission, names: Names): SheetRule[] {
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
