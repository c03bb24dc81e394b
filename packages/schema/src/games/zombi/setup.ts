import * as z from 'zod';
import { refers, whole } from '../../common/values.ts';
import { setupGame, setupKeys } from '../setup.ts';

export const ZOMBI_MAX_HUMANS = 6;

export const zombiSetup = z.strictObject({
  ...setupKeys,
  game: setupGame('zombi'),
  players: whole(1, ZOMBI_MAX_HUMANS)
    .default(3)
    .describe('The number of humans. The Zombie player comes on top.'),
  decks: z
    .array(refers('deck'))
    .optional()
    .describe('The decks to play with. By default, all Zombi decks of the packs in use.'),
  'starting-hand': whole(0, 10)
    .default(0)
    .describe('The Search or Resource cards that each player draws before the first turn.'),
  'starting-gear': z
    .enum(['dealt', 'by-character', 'random'])
    .default('dealt')
    .describe(
      'Each human is `dealt` two Starting cards, as the rules say. Or else they get the `gear` that their Character names, or a `random` weapon and item.',
    ),
  'minimum-hit': whole(0, 1).default(0).describe('The damage that armour always lets through.'),
  'zombie-draw': z
    .enum(['three', 'one-per-human'])
    .default('three')
    .describe('The Resource cards drawn each turn. `one-per-human` counts those who began.'),
});
export type ZombiSetup = z.infer<typeof zombiSetup>;
