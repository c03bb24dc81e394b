import { expect, it } from 'vitest';
import { oddsOfHits, spreadOf } from './odds.ts';

it('counts hits by the binomial law', () => {
  expect(oddsOfHits(2, 1 / 2, false)).toEqual([1 / 4, 1 / 2, 1 / 4]);
});

it('rolls a miss again when it may', () => {
  expect(oddsOfHits(1, 1 / 2, true)).toEqual([1 / 4, 3 / 4]);
});

it('averages the hits of a roll', () => {
  expect(spreadOf(6, 4 / 6).mean).toBeCloseTo(4, 10);
});
