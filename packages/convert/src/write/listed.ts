import { type CardFace, cardFaces } from '@shamble/render';
import { type Catalog, type Deck, MAIN_PILE } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';

/** A card for formats that hold words and no logic. */
export interface Listed {
  face: CardFace;
  /** Its ratings and rules as text. */
  text: string;
  /** What its own source held, to be given back to the same tool. */
  fields: Readonly<Record<string, string>>;
}

export interface Exported {
  text: string;
  /** What the format could not hold. */
  notes: string[];
}

export function listedCards(deck: Deck, catalog: Catalog): Listed[] {
  return cardFaces(deck, catalog).map((face, index) => {
    const card = deck.type === 'plain' || deck.type === 'horde' ? deck.cards[index] : undefined;
    const text = deck.type === 'plain' ? (card?.text ?? '') : textOf(face);
    return { face, text, fields: card?.fields ?? {} };
  });
}

function textOf({ ratings = [], levels = [], rules, standIn }: CardFace): string {
  return [
    ...ratings.map(({ title, ratings: row }) => {
      const figures = row.map(({ label, value }) => `${label} ${value}`).join(', ');
      return `${title ? `${title}: ` : ''}${figures}.`;
    }),
    ...levels.map(({ level, text }) => `${capitalise(level)}: ${text}.`),
    ...rules,
    ...(standIn ? ['(Stand-in: not the printed card.)'] : []),
  ]
    .join('\n')
    .replaceAll('\u00A0', ' ');
}

export interface Stack {
  card: Listed;
  copies: number;
}

/** The main pile comes first. */
export function byPile(cards: readonly Listed[]): [pile: string, stacks: Stack[]][] {
  const piles = new Map<string, Stack[]>([[MAIN_PILE, []]]);
  for (const card of cards) {
    for (const [pile, copies] of card.face.piles) {
      const stacks = piles.get(pile) ?? [];
      stacks.push({ card, copies });
      piles.set(pile, stacks);
    }
  }
  return [...piles].filter(([, stacks]) => stacks.length > 0);
}

/** For formats without counts: the line of each card, once for each copy. */
export function repeated(stacks: readonly Stack[], lineOf: (card: Listed) => string): string[] {
  return stacks.flatMap(({ card, copies }) => Array<string>(copies).fill(lineOf(card)));
}

/** For formats without piles. */
export function asOnePile(cards: readonly Listed[]): { stacks: Stack[]; notes: string[] } {
  const piles = byPile(cards);
  const names = piles.map(([pile]) => pile).join(', ');
  const notes =
    piles.length > 1 ? [`This format has one pile, so these were joined: ${names}.`] : [];
  return { stacks: piles.flatMap(([, stacks]) => stacks), notes };
}
