import * as z from 'zod';
import { dangerLevel, oneOrMore, refers } from '../common/values.ts';
import { bounds, comparison } from './amounts.ts';
import { cards, place, tokenNames, tokens, who, zombies } from './selectors.ts';
import { type OneWord, oneWordOf, word } from './words.ts';

const simpleConditions = {
  round: word(comparison, 'The number of the round, from 1.', 'round: { at-least: 20 }'),
  counter: word(
    z.strictObject({ name: refers('counter').describe('The counter.'), ...bounds }),
    "A counter's value.",
    'counter: { name: alarms, at-most: 2 }',
  ),
  flag: word(refers('flag'), 'A flag is set.', 'flag: power-on'),
  taken: word(tokenNames('objective'), 'These objectives have all been taken.', 'taken: pass'),
  open: word(tokenNames('door'), 'These doors are all open.', 'open: shutter'),
  active: word(
    tokenNames(['switch', 'spawn']),
    'These switches are all on, or these spawn zones all at work.',
    'active: generator',
  ),
  tokens: word(
    z.strictObject({ which: tokens.describe('The tokens to count.'), ...bounds }),
    'How many of these tokens are in play, carried ones included.',
    'tokens: { which: { kind: car }, at-most: 0 }',
  ),
  survivors: word(
    z.strictObject({
      who: who.optional().describe('The survivors to count. By default, all.'),
      status: z
        .enum(['standing', 'down', 'dead', 'escaped'])
        .optional()
        .describe(
          'Count those in this state. By default, `standing`: on the board and able to act.',
        ),
      ...bounds,
    }),
    'How many survivors match.',
    'survivors: { who: { in: G2 }, at-least: 2 }',
  ),
  together: word(
    z.array(refers(['survivor', 'companion'], ['event.survivor'])).min(2),
    'These survivors stand in one zone.',
    'together: [amy, doug]',
  ),
  zombies: word(
    z.strictObject({
      zombie: zombies.optional(),
      in: place.optional().describe('Where to count. By default, the whole board.'),
      ...bounds,
    }),
    'How many zombies are on the board.',
    'zombies: { in: G2, at-least: 8 }',
  ),
  killed: word(
    z.strictObject({ zombie: zombies.optional(), ...bounds }),
    'How many zombies have been killed.',
    'killed: { zombie: runner, at-least: 10 }',
  ),
  cards: word(
    z.strictObject({
      which: cards,
      'held-by': who.optional().describe('Whose cards. By default, those of all the living.'),
      ...bounds,
    }),
    'How many of these cards survivors hold.',
    'cards: { which: gasoline, at-least: 2 }',
  ),
  danger: word(dangerLevel, "The team's danger level is this or higher.", 'danger: orange'),
  'team-size': word(comparison, 'The number of survivors at set-up.', 'team-size: { at-least: 7 }'),
  players: word(comparison, 'The number of players.', 'players: { at-most: 2 }'),
  reached: word(oneOrMore(refers('goal')), 'These goals have been reached.', 'reached: supplies'),
  night: word(z.boolean(), 'The clock shows night, or with `false`, day.', 'night: true', {
    needs: 'night',
  }),
  achieved: word(
    refers('achievement'),
    'The team has this campaign achievement.',
    'achieved: old-tome',
    { needs: 'campaign' },
  ),
};

export type Condition =
  | OneWord<typeof simpleConditions>
  | { any: Condition[] }
  | { all: Condition[] }
  | { not: Condition };

const nested: z.ZodType<Condition> = z.lazy(() => condition);

export const conditions = z.array(nested).min(1);

export const conditionWords = {
  ...simpleConditions,
  any: word(
    conditions,
    'At least one of these holds.',
    'any: [{ taken: pass }, { open: shutter }]',
  ),
  all: word(conditions, 'All of these hold.', 'all: [{ taken: pass }, { danger: yellow }]'),
  not: word(nested, 'This does not hold.', 'not: { flag: power-on }'),
};

const condition: z.ZodType<Condition> = oneWordOf('condition', conditionWords);
