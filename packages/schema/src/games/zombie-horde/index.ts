import * as z from 'zod';
import { cardKeys, deckKeys, deckType } from '../../decks/card.ts';
import { setupGame, setupKeys } from '../setup.ts';

export const hordeSetup = z.strictObject({ ...setupKeys, game: setupGame('zombie-horde') });

export const hordeDeck = z.strictObject({
  ...deckKeys,
  type: deckType('horde'),
  cards: z.array(z.strictObject(cardKeys)).describe('Its cards.'),
});
