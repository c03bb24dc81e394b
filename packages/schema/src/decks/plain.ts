import * as z from 'zod';
import { prose } from '../common/values.ts';
import { cardKeys, deckKeys, deckType, MAX_CARDS } from './card.ts';

const plainCard = z.strictObject({
  ...cardKeys,
  type: prose.optional().describe('Its type line, such as "Thing" or "Action".'),
  fields: z
    .record(z.string(), z.string())
    .optional()
    .describe('Anything else that its source held.'),
});
export type PlainCard = z.infer<typeof plainCard>;

/** Cards to print and convert, which no game of ours executes. */
export const plainDeck = z.strictObject({
  ...deckKeys,
  type: deckType('plain'),
  cards: z.array(plainCard).min(1).max(MAX_CARDS).describe('Its cards.'),
});
