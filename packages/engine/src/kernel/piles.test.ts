import { expect, test } from 'vitest';
import { eachOnce, without } from './piles.ts';

test('`without` drops the first copy alone, and leaves the list as it was', () => {
  const cards = Object.freeze(['pan', 'axe', 'pan', 'rifle']);
  expect(without(cards, 'pan')).toEqual(['axe', 'pan', 'rifle']);
  expect(without(cards, 'rifle')).toEqual(['pan', 'axe', 'pan']);
  expect(without(cards, 'katana')).toEqual(cards);
  expect(without([], 'pan')).toEqual([]);
});

test('`eachOnce` keeps the first of each, and copies only a list with repeats', () => {
  expect(eachOnce(['pan', 'axe', 'rifle', 'axe', 'pan'])).toEqual(['pan', 'axe', 'rifle']);
  const cards = ['pan', 'axe'];
  expect(eachOnce(cards)).toBe(cards);
});
