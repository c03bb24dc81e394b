import { expect, test } from 'vitest';
import { percent } from './percent.ts';

test('only a certainty reads as one', () => {
  const chances = [0, 6 ** -5, 1 / 3, 1 - 6 ** -5, 1 - Number.EPSILON];
  expect(chances.map((chance) => percent(chance))).toEqual([
    '0%',
    '<0.1%',
    '33.3%',
    '>99.9%',
    '100%',
  ]);
  expect(chances.map((chance) => percent(chance, { decimals: 0 }))).toEqual([
    '0%',
    '<1%',
    '33%',
    '>99%',
    '100%',
  ]);
});

test('a zero after the point shows only when decimals are asked for', () => {
  expect([percent(0.5), percent(0.5, { decimals: 1 })]).toEqual(['50%', '50.0%']);
});
