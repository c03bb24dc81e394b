import { hordeDeck, hordeSetup } from '@shamble/schema';
import * as z from 'zod';
import { savedGame, stepBack } from '../kit/saved-game.ts';
import type { Slot } from '../kit/storage.ts';

const schema = z.object({
  names: z.array(z.string()),
  /** Absent until the players change the standard set-up. */
  setup: hordeSetup.optional(),
  ownDeck: hordeDeck.optional(),
  /** It keeps its deck, so that a change to the built-in one cannot spoil a game under way. */
  game: savedGame.extend({ deck: hordeDeck, rolesSeen: z.int() }).optional(),
});
export type HordeTable = z.infer<typeof schema>;

export const hordeSlot: Slot<HordeTable> = {
  name: 'horde',
  schema,
  initial: { names: [] },
  stepBack,
};
