import { expect, test } from 'vitest';
import { idFrom } from './slug.ts';

test.each([
  ['Été à PariZ!', 'ete-a-pariz'],
  ['Sacré-Cœur', 'sacre-coeur'],
  ["Joe's Diner", 'joes-diner'],
  ['僵尸', undefined],
])('%s gives the id %s', (text, id) => {
  expect(idFrom(text)).toBe(id);
});

test('an id that is cut short does not end in a hyphen', () => {
  expect(idFrom('Night Shift', 6)).toBe('night');
});
