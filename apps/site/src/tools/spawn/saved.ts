import { dangerLevels } from '@shamble/schema';
import * as z from 'zod';
import type { Slot } from '../kit/history.ts';

const level = z.enum(dangerLevels);

/** A box's card goes by its printed number, and any other by its deck and its place there. */
const cardKey = z.union([z.int(), z.string()]);
export type CardKey = z.infer<typeof cardKey>;

const draw = z.object({
  card: cardKey,
  level,
  /** The Abominations that were on the board, and so activate. */
  roused: z.array(z.string()),
  /** What the Abomination deck gave. */
  arrived: z.string().optional(),
});
export type Draw = z.infer<typeof draw>;

const deck = z.object({
  level,
  pile: z.array(cardKey),
  /** The discards, latest first. */
  drawn: z.array(draw),
  abominations: z.array(z.string()),
  shuffles: z.int(),
});
export type Deck = z.infer<typeof deck>;

const schema = z.object({
  edition: z.enum(['first', 'second']),
  boxes: z.array(z.string()),
  ranges: z.string(),
  /** More than one is Abomination Fest. */
  mostAbominations: z.int(),
  seed: z.string(),
  deck: deck.optional(),
});
export type SpawnTable = z.infer<typeof schema>;

export const spawnSlot: Slot<SpawnTable> = {
  name: 'spawn',
  schema,
  initial: { edition: 'first', boxes: ['zombicide-1e'], ranges: '', mostAbominations: 1, seed: '' },
};
