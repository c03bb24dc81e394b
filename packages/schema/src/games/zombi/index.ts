import * as z from 'zod';
import { cardKeys, deckKeys, deckType } from '../../decks/card.ts';
import { setupGame, setupKeys } from '../setup.ts';

export const zombiSetup = z.strictObject({ ...setupKeys, game: setupGame('zombi') });

export const zombiDeck = z.strictObject({
  ...deckKeys,
  type: deckType('zombi'),
  cards: z.array(z.strictObject(cardKeys)).describe('Its cards.'),
});
