import { expect, test } from 'vitest';
import { cardsIn, draw, pilesOf, typesOf } from './statistics.ts';

const faces = [
  {
    type: 'Melee',
    piles: [
      ['main', 2],
      ['starting', 1],
    ],
  },
  { type: 'Ranged', piles: [['main', 4]] },
  { type: 'Melee', piles: [['main', 1]] },
];

test('copies are counted by pile, and by type within a pile', () => {
  expect(pilesOf(faces)).toEqual([
    { label: 'main', copies: 7 },
    { label: 'starting', copies: 1 },
  ]);
  expect(typesOf(cardsIn(faces, 'main'))).toEqual([
    { label: 'Ranged', copies: 4 },
    { label: 'Melee', copies: 3 },
  ]);
});

test('a card is drawn once at most', () => {
  expect(draw(['a', 'b', 'c'], 6, () => 0.5)).toEqual(['b', 'c', 'a']);
});
