import { compileDice, type DiceTypes, type Game } from '@shamble/engine';
import { catalogFor, diceSetup, recording } from '@shamble/schema';
import * as z from 'zod';
import type { Slot } from '../kit/history.ts';
import { upgradeGame } from '../kit/session.tsx';

const schema = z.object({
  names: z.array(z.string()),
  /** Absent until the players change the first of the set-ups. */
  setup: diceSetup.optional(),
  game: recording.optional(),
});
export type DiceTable = z.infer<typeof schema>;

export const diceSlot: Slot<DiceTable> = {
  name: 'dice',
  schema,
  initial: { names: [] },
  upgrade(value) {
    const { game, ...rest } = z.record(z.string(), z.unknown()).parse(value);
    return { ...rest, game: game === undefined ? undefined : upgradeGame(game) };
  },
};

export function diceGame(setup: z.infer<typeof diceSetup>): Game<DiceTypes> {
  return compileDice(setup, catalogFor(new Map(), []));
}
