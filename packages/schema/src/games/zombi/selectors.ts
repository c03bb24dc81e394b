import * as z from 'zod';
import { id } from '../../common/values.ts';

export const side = z.enum(['human', 'zombie']);
export type ZombiSide = z.infer<typeof side>;

export const who = z
  .enum(['self', 'chosen', 'attacker', 'defender', 'humans', 'allies', 'people', 'zombies'])
  .describe(
    "`self`: the figure that this card is or lies on, or else its player's Character. `chosen`: the figure picked by `choose`. `attacker` and `defender`: those of the attack under way. `humans`: all Characters. `people`: all Characters and Allies.",
  );
export type ZombiWho = z.infer<typeof who>;

export const choice = z.enum(['human', 'other-human', 'ally', 'own-ally', 'person', 'zombie']);
export type ZombiChoice = z.infer<typeof choice>;

export const cardName = id
  .meta({ refers: ['zombi-card'] })
  .describe('A card, by its id, one of its tags or its type.');
