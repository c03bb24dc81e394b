import { Chance } from '@shamble/engine';
import type { DangerLevel, SpawnCard, ZombieType } from '@shamble/schema';
import type { Edition } from './data.ts';
import type { Deck, SpawnTable } from './saved.ts';

export function cardOf({ boxes }: Edition, number: number): SpawnCard {
  const card = boxes.flatMap(({ cards }) => cards).find((each) => each.number === number);
  if (!card) throw new Error(`There is no Zombie card ${number}.`);
  return card;
}

export function zombieOf({ zombies }: Edition, id: string): ZombieType {
  const type = zombies.find((each) => each.id === id);
  if (!type) throw new Error(`There is no zombie \`${id}\`.`);
  return type;
}

export function lineOf(card: SpawnCard, level: DangerLevel): [type: string, count: number][] {
  const line = card[level];
  return typeof line === 'object' ? Object.entries(line) : [];
}

/** The Abomination deck, or as much of it as a zombie type draws from. */
export function variantsOf({ zombies }: Edition, type?: string): string[] {
  return zombies
    .filter((each) => each['variant-of'] && each['variant-of'] === (type ?? each['variant-of']))
    .map(({ id }) => id);
}

/** Shuffles the discards back in. */
export function reshuffled(deck: Deck, seed: string): Deck {
  const cards = [...deck.pile, ...deck.drawn.map(({ card }) => card)];
  const shuffles = deck.shuffles + 1;
  return {
    ...deck,
    pile: Chance.fromSeed(seed).shuffled(`spawn ${shuffles}`, cards),
    drawn: [],
    shuffles,
  };
}

export function newDeck(cards: number[], seed: string): Deck {
  return reshuffled({ level: 'blue', pile: cards, drawn: [], abominations: [], shuffles: 0 }, seed);
}

/** After an undo, the same card and the same Abomination come again. */
export function afterDraw(
  before: Deck,
  edition: Edition,
  { seed, mostAbominations }: Pick<SpawnTable, 'seed' | 'mostAbominations'>,
): Deck {
  const deck = before.pile.length > 0 ? before : reshuffled(before, seed);
  const { level, abominations } = deck;
  const [card, ...pile] = deck.pile;
  if (card === undefined) return deck;
  const variants = lineOf(cardOf(edition, card), level).flatMap(([type]) =>
    variantsOf(edition, type),
  );
  const waiting =
    abominations.length < mostAbominations
      ? variants.filter((id) => !abominations.includes(id))
      : [];
  const [arrived] = Chance.fromSeed(seed).shuffled(
    `variants ${deck.shuffles} ${pile.length}`,
    waiting,
  );
  return {
    ...deck,
    pile,
    drawn: [
      { card, level, roused: variants.length > 0 ? abominations : [], arrived },
      ...deck.drawn,
    ],
    abominations: arrived ? [...abominations, arrived] : abominations,
  };
}
