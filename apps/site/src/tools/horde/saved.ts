import { compileHorde, type Game, type HordeTypes } from '@shamble/engine';
import {
  catalogFor,
  type HordeDeck,
  type HordeSetup,
  hordeDeck,
  hordeSetup,
  recording,
} from '@shamble/schema';
import * as z from 'zod';
import type { Slot } from '../kit/history.ts';
import { upgradeGame } from '../kit/session.tsx';

/** It keeps its set-up and deck, so that a change to those of the site cannot spoil it. */
const game = z.object({ recording, setup: hordeSetup, deck: hordeDeck, rolesSeen: z.int() });
export type HordeGame = z.infer<typeof game>;

const schema = z.object({
  names: z.array(z.string()),
  /** Absent until the players change the standard set-up. */
  setup: hordeSetup.optional(),
  ownDeck: hordeDeck.optional(),
  game: game.optional(),
});
export type HordeTable = z.infer<typeof schema>;

const fields = z.record(z.string(), z.unknown());

export const hordeSlot: Slot<HordeTable> = {
  name: 'horde',
  schema,
  initial: { names: [] },
  upgrade(value) {
    const { game, setup, ...rest } = fields.parse(value);
    return {
      ...rest,
      // Version 1 brought each wave a round early. Only a game under way goes on like that.
      setup: setup && { ...fields.parse(setup), waves: undefined, 'count-rounds': undefined },
      game: game && { ...fields.parse(game), setup, recording: upgradeGame(game) },
    };
  },
};

export function hordeGame(setup: HordeSetup, deck: HordeDeck): Game<HordeTypes> {
  return compileHorde(setup, catalogFor(new Map(), []), {}, deck);
}
