import { Chance, playSpawnCard } from '@shamble/engine';
import { copiesByPile, type SpawnCard, type ZombieType } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import type { Edition } from './data.ts';
import { pickRanges } from './ranges.ts';
import type { CardKey, Deck, SpawnTable } from './saved.ts';

export function cardOf({ boxes }: Edition, key: CardKey): SpawnCard {
  const card = boxes.flatMap(({ cards }) => cards).find((each) => each.key === key);
  if (!card) throw new Error(`There is no Zombie card ${key}.`);
  return card;
}

export function cardName(edition: Edition, key: CardKey): string {
  const { number, name = 'A card' } = cardOf(edition, key);
  return number === undefined ? name : `Card ${number}`;
}

/** Each copy of the cards in play that a text of ranges picks. */
export function pickCards(
  { inPlay }: Edition,
  ranges: string,
): { picked: CardKey[]; problem?: string | undefined } {
  const cards = inPlay.flatMap((box) => box.cards);
  const { picked, problem } = pickRanges(
    cards.flatMap(({ number }) => number ?? []),
    ranges,
  );
  const copies = cards
    .filter(({ number }) => (number === undefined ? ranges.trim() === '' : picked.includes(number)))
    .flatMap(({ key, count }) =>
      Array<CardKey>(sum(copiesByPile(count).map(([, each]) => each))).fill(key),
    );
  return { picked: copies, problem };
}

export function zombieOf({ catalog }: Edition, id: string): ZombieType {
  const type = catalog.zombies.get(id);
  if (!type) throw new Error(`There is no zombie \`${id}\`.`);
  return type;
}

export function abominationDeckOf({ catalog }: Edition): string[] {
  return [...catalog.zombies.values()].filter((type) => type['variant-of']).map(({ id }) => id);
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

export function newDeck(cards: CardKey[], seed: string): Deck {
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
  const { placed, activated } = playSpawnCard(edition.catalog, {
    card: cardOf(edition, card),
    level,
    onBoard: abominations,
    modes: abominations.length < mostAbominations ? ['abomination-fest'] : [],
    seed: `${seed} ${deck.shuffles} ${pile.length}`,
  });
  const arrived = abominationDeckOf(edition).find((id) => placed.some(({ type }) => type === id));
  const roused = abominations.filter((id) => activated.includes(id));
  return {
    ...deck,
    pile,
    drawn: [{ card, level, roused, arrived }, ...deck.drawn],
    abominations: arrived ? [...abominations, arrived] : abominations,
  };
}
