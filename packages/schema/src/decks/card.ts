import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { font, picture } from '../common/publication.ts';
import { declares, id, prose, provenance, refers, whole } from '../common/values.ts';

/** The pile that is shuffled and drawn from. */
export const MAIN_PILE = 'main';

export const copies = z
  .union([whole(0), z.record(id, whole(0))])
  .describe('Its copies in the main pile, or by pile, as in `{ main: 2, starting: 1 }`.');
export type Copies = z.infer<typeof copies>;

/** The copies of a card in each pile that has any. */
export function copiesByPile(count: Copies): [pile: string, copies: number][] {
  const piles = typeof count === 'number' ? { [MAIN_PILE]: count } : count;
  return Object.entries(piles).filter(([, inPile]) => inPile > 0);
}

/** The keys of a card in any game. */
export const cardKeys = {
  name: prose.describe('The name on the card.'),
  count: copies.default(1),
  text: prose.optional().describe('Its rules, as players read them.'),
  flavor: prose.optional().describe('A line of story.'),
  picture,
  provenance: provenance.optional(),
};

/** The keys of a deck in any game, beside `type` and `cards`. */
export const deckKeys = {
  format,
  kind: kind('deck'),
  ...header,
  font,
  id: declares('deck').describe('A name for missions and set-ups.'),
  replaces: z
    .array(refers('deck'))
    .default([])
    .describe(
      'Decks of the packs in use whose place it takes. Otherwise they are shuffled together.',
    ),
};

export function deckType<T extends string>(name: T): z.ZodLiteral<T> {
  return z.literal(name).describe('The kind of cards in it.');
}

export const MAX_CARDS = 5000;
