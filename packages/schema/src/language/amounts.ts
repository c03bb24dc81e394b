import * as z from 'zod';
import { refers, whole } from '../common/values.ts';

const LIMIT = 1000;

const sum = z.strictObject({
  counter: refers('counter').optional().describe("This counter's value."),
  'per-survivor': whole(-LIMIT).optional().describe('So many for each survivor at set-up.'),
  'per-player': whole(-LIMIT).optional().describe('So many for each player.'),
  plus: whole(-LIMIT).optional().describe('A fixed part.'),
});

export const amount = z.union([whole(-LIMIT), sum]).meta({
  id: 'amount',
  description: 'A number, or a sum such as `{ per-survivor: 1, plus: 2 }`.',
});
export type Amount = z.infer<typeof amount>;

/** An amount of things. A sum that comes to less than nothing is none. */
export const quantity = z.union([whole(0), sum]).meta({
  id: 'quantity',
  description: 'A number from 0, or a sum such as `{ per-survivor: 1, plus: 2 }`.',
});

/** Keys that compare a number. With none of them, the number must be at least 1. */
export const bounds = {
  'at-least': amount.optional().describe('The smallest number that will do.'),
  'at-most': amount.optional().describe('The largest number that will do.'),
  exactly: amount.optional().describe('The only number that will do.'),
};

export const comparison = z.strictObject(bounds);
export type Comparison = z.infer<typeof comparison>;
