import * as z from 'zod';
import { refers, whole } from '../../common/values.ts';
import { cardKeys, deckKeys, deckType, MAX_CARDS } from '../../decks/card.ts';

const symbol = whole(1, 6);

const catacombCard = z.strictObject({
  ...cardKeys,
  lights: z.enum(['on', 'off']).describe('Whether the catacombs are lit from now on.'),
  connects: symbol.describe('The symbol whose zone is laid beside the explorer.'),
  objective: symbol.optional().describe('The symbol that gets the next objective card.'),
  crate: symbol.optional().describe('The symbol that gets an Epic weapon crate.'),
  spawn: symbol.optional().describe('The symbol that gets a spawn token, which draws at once.'),
  zombies: z
    .array(
      z.strictObject({
        at: symbol.describe('The symbol.'),
        zombie: refers('zombie').describe('The type.'),
        count: whole(1, 20).default(1).describe('How many.'),
      }),
    )
    .default([])
    .describe('Zombies to place.'),
});

export const catacombDeck = z.strictObject({
  ...deckKeys,
  type: deckType('catacomb'),
  cards: z.array(catacombCard).min(1).max(MAX_CARDS).describe('Its cards.'),
});
