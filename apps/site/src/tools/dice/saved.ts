import { compileDice, type DiceTypes, type Engine } from '@shamble/engine';
import { catalogFor, diceSetup } from '@shamble/schema';
import * as z from 'zod';
import { savedGame, stepBack } from '../kit/saved-game.ts';
import type { Slot } from '../kit/storage.ts';

const schema = z.object({
  names: z.array(z.string()),
  /** Absent until the players change the first of the built-in set-ups. */
  setup: diceSetup.optional(),
  game: savedGame.optional(),
});
export type DiceTable = z.infer<typeof schema>;

export const diceSlot: Slot<DiceTable> = { name: 'dice', schema, initial: { names: [] }, stepBack };

export function diceEngine(setup: z.infer<typeof diceSetup>): Engine<DiceTypes> {
  return compileDice(setup, catalogFor(new Map(), [])).engine;
}
