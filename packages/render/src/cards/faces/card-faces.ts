import {
  type Catalog,
  contentsOf,
  copiesByPile,
  type Deck,
  type EquipmentDeck,
  zombiCardsOf,
  zombiFacts,
} from '@shamble/schema';
import { features } from '../../features/index.ts';
import { namesIn } from '../../sentences/index.ts';
import type { AnyCard, CardBack, CardFace, Design } from '../face.ts';
import { FRAMES } from '../palette.ts';
import { equipmentDesign } from './equipment.ts';
import { hordeDesign } from './horde.ts';
import { plainDesign } from './plain.ts';
import { spawnDesign } from './spawn.ts';
import { zombiBack, zombiDesign } from './zombi.ts';

const BACKS = {
  equipment: { name: 'Equipment', color: FRAMES.steel, emblem: 'bag' },
  spawn: { name: 'Zombies', color: FRAMES.moss, emblem: 'skull' },
  horde: { name: 'The Horde', color: FRAMES.slate, emblem: 'skull' },
} satisfies Record<string, CardBack>;

/** One face for each different card, in the file's order, and then one for each reprint. */
export function cardFaces(deck: Deck, catalog: Catalog): CardFace[] {
  const face = (card: AnyCard, index: number, design: Design, back: CardBack): CardFace => ({
    ...design,
    ...commonOf(card, deck),
    path: ['cards', index],
    back,
  });
  // A deck outside any pack is not in its own catalog.
  const ownCards =
    deck.type === 'equipment' ? deck.cards.map((card) => [card.id, card] as const) : [];
  const names = namesIn({ ...catalog, cards: new Map([...catalog.cards, ...ownCards]) });
  switch (deck.type) {
    case 'equipment': {
      const own = deck.cards.map((card, at) =>
        face(card, at, equipmentDesign(card, names), BACKS.equipment),
      );
      return [...own, ...reprintsOf(deck, catalog)];
    }
    case 'spawn':
      return deck.cards.map((card, at) => face(card, at, spawnDesign(card, names), BACKS.spawn));
    case 'zombi': {
      const cards = zombiCardsOf(
        [...catalog.decks.values(), deck].filter((one) => one.type === 'zombi'),
      );
      return deck.cards.map((card, at) => {
        const facts = zombiFacts(card, deck.side);
        return face(card, at, zombiDesign(facts, cards), zombiBack(facts));
      });
    }
    case 'horde':
      return deck.cards.map((card, at) => face(card, at, hordeDesign(card), BACKS.horde));
    case 'plain': {
      const back: CardBack = { name: deck.title, color: FRAMES.slate, emblem: 'gem' };
      return deck.cards.map((card, at) => face(card, at, plainDesign(card), back));
    }
    default:
      return features
        .flatMap(({ drawing }) => drawing?.cardsOf?.(deck, names) ?? [])
        .map(({ card, design, back }, at) => face(card, at, design, back));
  }
}

function commonOf(
  card: AnyCard,
  deck: Deck,
): Pick<CardFace, 'piles' | 'flavor' | 'standIn' | 'deckTitle'> {
  return {
    piles: copiesByPile(card.count),
    flavor: card.flavor,
    standIn: (card.provenance ?? deck.provenance)?.source === 'stand-in',
    deckTitle: deck.title,
  };
}

/** A reprint is a stand-in if it is one in the deck that defines it. */
function reprintsOf(deck: EquipmentDeck, catalog: Catalog): CardFace[] {
  const decks = contentsOf(catalog.packs, 'deck');
  return Object.entries(deck.reprints).flatMap(([id, count]) => {
    const card = catalog.cards.get(id);
    if (!card) return [];
    const home = decks.find(({ cards }) => cards.some((other) => other === card)) ?? deck;
    return {
      ...equipmentDesign(card, namesIn(catalog)),
      ...commonOf({ ...card, count }, home),
      deckTitle: deck.title,
      path: ['reprints', id],
      back: BACKS.equipment,
    };
  });
}
