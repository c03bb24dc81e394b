import { expect, test } from 'vitest';
import { percent } from './percent.ts';

test('only a certainty reads as one', () => {
  const chances = [0, 6 ** -5, 1 / 3, 1 - 6 ** -5, 1 - Number.EPSILON];
  expect(chances.map(percent)).toEqual(['0%', '<0.1%', '33.3%', '>99.9%', '100%']);
});
