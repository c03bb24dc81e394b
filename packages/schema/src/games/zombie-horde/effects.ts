import * as z from 'zod';
import { flag, oneOrMore, prose, whole } from '../../common/values.ts';
import { type OneWord, oneWordOf, word } from '../../language/words.ts';

const count = whole(1, 50).optional().describe('How many. By default, 1.');

export const hordeEffectWords = {
  'lose-life': word(
    z.strictObject({
      who: z
        .enum(['each', 'weakest', 'strongest', 'random'])
        .describe('Every survivor, or one: by lowest life, by highest life or at random.'),
      amount: whole(1, 99).describe('The life lost.'),
    }),
    'Makes survivors lose life. A tie is settled at random.',
    'lose-life: { who: each, amount: 1 }',
  ),
  create: word(
    z.strictObject({
      name: prose.describe('The name of the token.'),
      power: whole(0, 99).describe('Its power.'),
      toughness: whole(1, 99).describe('Its toughness.'),
      count,
      tapped: flag('It arrives tapped.'),
    }),
    'Creates creature tokens.',
    'create: { name: Zombie, power: 2, toughness: 2, count: 2 }',
  ),
  draw: word(whole(1, 50), 'The Horde draws cards, which it casts after combat.', 'draw: 2'),
  reveal: word(whole(1, 50), 'The Horde reveals and casts more cards at once.', 'reveal: 1'),
  raise: word(
    z.strictObject({
      to: z.enum(['hand', 'battlefield', 'library']).describe('Where they go.'),
      count,
    }),
    "Returns random creature cards from the Horde's graveyard. The library is then shuffled.",
    'raise: { to: hand }',
  ),
  grow: word(
    z.strictObject({
      who: z.enum(['self', 'each']).describe("This creature, or each of the Horde's."),
      count,
    }),
    'Puts +1/+1 counters on creatures.',
    'grow: { who: self }',
  ),
  frenzy: word(
    whole(1, 99),
    "Gives the Horde's creatures more power until the turn ends.",
    'frenzy: 1',
  ),
  hasten: word(
    z.literal(true),
    "Gives the Horde's creatures haste until the turn ends.",
    'hasten: true',
  ),
};
export type HordeEffect = OneWord<typeof hordeEffectWords>;

const moment = z.enum(['resolves', 'dies', 'another-dies', 'attacks', 'upkeep', 'end-step']);
export type HordeMoment = z.infer<typeof moment>;

export const hordeAbility = z
  .strictObject({
    when: moment
      .default('resolves')
      .describe('When it happens. By default, as the spell resolves or the permanent arrives.'),
    then: oneOrMore(oneWordOf<HordeEffect>('horde effect', hordeEffectWords))
      .optional()
      .describe('What happens, in this order.'),
    text: prose
      .optional()
      .describe('Its wording. Without `then`, play stops for the players to resolve it.'),
  })
  .refine(({ then, text }) => then ?? text, 'an effect needs `then`, `text` or both');
export type HordeAbility = z.infer<typeof hordeAbility>;
