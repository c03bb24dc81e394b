import * as z from 'zod';
import { whole } from '../../common/values.ts';
import { conditions } from './conditions.ts';
import { effects } from './effects.ts';
import { choice } from './selectors.ts';

/** The moments at which a card's rule runs, with their help text. */
export const zombiMoments = {
  played: 'the card is played',
  used: 'its player spends an action on it',
  'used-freely': 'its player uses it for no action, once a turn',
  'turn-start': "its side's turn starts",
  'turn-end': "its side's turn ends",
  attacks: 'its figure attacks, before damage',
  attacked: 'its figure is attacked, before damage',
  hits: "its figure's attack has dealt damage",
  kills: "its figure's attack has killed",
  dies: 'its figure dies',
  completed: 'its goal is completed',
} as const;
export type ZombiMoment = keyof typeof zombiMoments;

const momentHelp = Object.entries(zombiMoments).map(([name, help]) => `\`${name}\`: ${help}.`);

export const rule = z.strictObject({
  when: z
    .enum(Object.keys(zombiMoments) as ZombiMoment[])
    .default('played')
    .describe(momentHelp.join(' ')),
  choose: choice
    .optional()
    .describe('Its player picks one such figure for which `if` holds. The rule calls it `chosen`.'),
  if: conditions.optional().describe('Conditions that must all hold.'),
  cost: whole(1, 10).optional().describe('The cards that its player first discards from hand.'),
  then: effects.describe('What happens, in order.'),
});
export type ZombiRule = z.infer<typeof rule>;
