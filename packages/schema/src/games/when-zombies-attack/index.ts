import * as z from 'zod';
import { whole } from '../../common/values.ts';
import { setupGame, setupKeys } from '../setup.ts';

/** The fewest dice for each player that the rules advise. */
export const ADVISED_DICE = 4;

const faces = z
  .strictObject({
    hungry: whole(0, 30).describe('Faces that show a Hungry Zombie. They are numbered first.'),
    wandering: whole(0, 30).describe('Faces that show a Wandering Zombie. They come next.'),
    dead: whole(0, 30).describe('Faces that show a Dead Zombie. They are numbered last.'),
  })
  .refine(({ hungry, wandering, dead }) => hungry + wandering + dead > 0, 'a die needs a face');

export const diceSetup = z.strictObject({
  ...setupKeys,
  game: setupGame('when-zombies-attack'),
  players: whole(1, 24).default(4).describe('The number of players. With 1, it is Solitaire.'),
  dice: whole(1, 200).default(16).describe('All the dice in the game.'),
  faces: faces
    .default({ hungry: 3, wandering: 2, dead: 1 })
    .describe('The faces of a die. The default is a stand-in: the printed split is not known.'),
  'zombie-meat': z
    .boolean()
    .default(false)
    .describe('An outbreak with no die to take eats the player, unless another rescues them.'),
  'keeping-it-real': z.boolean().default(false).describe('Dice are rolled in batches of four.'),
  'smaller-batches': z
    .boolean()
    .default(false)
    .describe('With Keeping it Real: a player may choose to roll fewer than four dice.'),
  'outbreak-on': z
    .enum(['batch', 'mob'])
    .default('batch')
    .describe(
      'With Keeping it Real: any all-Hungry `batch` is an outbreak, or only one that is the whole `mob`.',
    ),
});
export type DiceSetup = z.infer<typeof diceSetup>;
