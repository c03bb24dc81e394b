import { expect, it } from 'vitest';
import { oddsOfHits, spreadOf } from './odds.ts';
import { costOfFight } from './tactics/wounds.ts';

it('counts hits by the binomial law', () => {
  expect(oddsOfHits(2, 1 / 2, false)).toEqual([1 / 4, 1 / 2, 1 / 4]);
});

it('rolls a miss again when it may', () => {
  expect(oddsOfHits(1, 1 / 2, true)).toEqual([1 / 4, 3 / 4]);
});

it('folds rare outcomes away, but never the chance of missing altogether', () => {
  const { odds, mean } = spreadOf(6, 4 / 6);
  expect(odds[0]).toBeCloseTo(1 / 729, 10);
  expect(odds.reduce((sum, each) => sum + each)).toBeCloseTo(1, 10);
  expect(mean).toBeCloseTo(4, 10);
});

it('prices a fight by the chance that a zombie is left', () => {
  expect(costOfFight([0, 10, 100], 0, 1, 2)).toBeCloseTo(10 * Math.exp(-2), 10);
  expect(costOfFight([0, 10, 100], 0, 2, 1)).toBeCloseTo(110 * Math.exp(-1), 10);
});
