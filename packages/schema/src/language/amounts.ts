import * as z from 'zod';
import { refers, whole } from '../common/values.ts';
import type { Count, CountName } from './counts.ts';
import { forward } from './forward.ts';

const LIMIT = 1000;

export interface Sum {
  'number-of'?: CountName | Count | undefined;
  times?: number | undefined;
  'divided-by'?: number | undefined;
  counter?: string | undefined;
  'per-survivor'?: number | undefined;
  'per-player'?: number | undefined;
  plus?: number | undefined;
}
export type Amount = number | Sum;

export const laterCount = forward<CountName | Count>();

const termsAtSetUp = {
  counter: refers('counter').optional().describe("This counter's value."),
  'per-survivor': whole(-LIMIT).optional().describe('So many for each survivor at set-up.'),
  'per-player': whole(-LIMIT).optional().describe('So many for each player.'),
  plus: whole(-LIMIT).optional().describe('A fixed part.'),
};

const sum: z.ZodType<Sum> = z
  .strictObject({
    'number-of': laterCount.schema
      .optional()
      .describe(
        'Anything that can be counted, just then. A count without keys may be its name alone.',
      ),
    times: whole(-LIMIT).optional().describe('With `number-of`: so many for each of them.'),
    'divided-by': whole(2)
      .optional()
      .describe('With `number-of`: one for every so many, rounded down.'),
    ...termsAtSetUp,
  })
  .superRefine((terms, context) => {
    for (const key of ['times', 'divided-by'] as const) {
      if (key in terms && !('number-of' in terms))
        context.addIssue({
          code: 'custom',
          path: [key],
          message: `\`${key}\` needs \`number-of\``,
        });
    }
  })
  .meta({ id: 'sum', description: 'A number that is worked out in play: its parts, added up.' });

const EXAMPLES = 'a sum such as `{ per-survivor: 1, plus: 2 }` or `{ number-of: zombies }`';

export const amount: z.ZodType<Amount> = z
  .union([whole(-LIMIT), sum])
  .meta({ id: 'amount', description: `A number, or ${EXAMPLES}.` });

/** An amount of things. A sum that comes to less than nothing is none. */
export const quantity: z.ZodType<Amount> = z
  .union([whole(0), sum])
  .meta({ id: 'quantity', description: `A number from 0, or ${EXAMPLES}.` });

/** An amount whose plain number lies within limits. */
export function amountFrom(least: number, most: number): z.ZodType<Amount> {
  return z.union([whole(least, most), sum]);
}

/** An amount of things at set-up, when there is nothing to count yet. */
export const quantityAtSetUp: z.ZodType<Amount> = z
  .union([whole(0), z.strictObject(termsAtSetUp)])
  .meta({
    id: 'quantity-at-set-up',
    description: 'A number from 0, or a sum such as `{ per-survivor: 1, plus: 2 }`.',
  });

const limitsIn = (
  number: z.ZodType<Amount>,
): Record<'at-least' | 'at-most' | 'exactly', z.ZodOptional<z.ZodType<Amount>>> => ({
  'at-least': number.optional().describe('The smallest number that will do.'),
  'at-most': number.optional().describe('The largest number that will do.'),
  exactly: number.optional().describe('The only number that will do.'),
});

/** Keys that compare a number of things. With none of them, it must be at least 1. */
export const bounds = {
  ...limitsIn(quantity),
  parity: z.enum(['odd', 'even']).optional().describe('Only odd numbers will do, or even ones.'),
  'multiple-of': whole(2).optional().describe('Only multiples of this number will do.'),
};

/** Those for a number that can fall below 0. */
export const signedBounds = { ...bounds, ...limitsIn(amount) };

export const comparison = z.strictObject(bounds);

export interface Comparison {
  'at-least'?: Amount | undefined;
  'at-most'?: Amount | undefined;
  exactly?: Amount | undefined;
  parity?: 'odd' | 'even' | undefined;
  'multiple-of'?: number | undefined;
}

const heads = z.strictObject({
  'at-least': whole(1, 24).optional().describe('The fewest.'),
  'at-most': whole(1, 24).optional().describe('The most.'),
});

export const onlyWith = z
  .strictObject({
    survivors: heads.optional().describe('The number of survivors at set-up.'),
    players: heads.optional().describe('The number of players.'),
  })
  .meta({ id: 'only-with', description: 'It is part of the mission only for such a team.' });
export type OnlyWith = z.infer<typeof onlyWith>;
