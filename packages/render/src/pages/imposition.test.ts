import { expect, test } from 'vitest';
import { cardSizes } from '../cards/sizes.ts';
import { behind, cutMarks, impose } from './imposition.ts';
import { papers } from './paper.ts';

// Worked out by hand, with margins of 5 mm.
test.each([
  ['a4', 'poker', 0, 9],
  ['letter', 'poker', 0, 9],
  ['a4', 'poker', 3, 8],
  ['letter', 'poker', 3, 6],
  ['a4', 'mini', 0, 18],
  ['letter', 'mini', 0, 20],
  ['a4', 'mini', 3, 16],
  ['letter', 'mini', 3, 12],
] as const)('%s holds %s cards with a bleed of %i mm: %i', (paper, size, bleed, cards) => {
  expect(impose(papers[paper], cardSizes[size], bleed).places).toHaveLength(cards);
});

test('the back of the first card lies in the last column', () => {
  const layout = impose(papers.a4, cardSizes.poker, 0);
  expect(layout.places[0].x).toBeCloseTo((210 - 3 * 63.5) / 2);
  expect(behind(layout.places[0], layout)).toEqual(layout.places[2]);
});

test('each cut has a mark at both ends', () => {
  expect(cutMarks(impose(papers.a4, cardSizes.poker, 0))).toHaveLength(2 * (4 + 4));
  expect(cutMarks(impose(papers.a4, cardSizes.poker, 3))).toHaveLength(2 * (8 + 4));
});
