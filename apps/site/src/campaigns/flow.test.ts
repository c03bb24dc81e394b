import { expect, test } from 'vitest';
import { flowOf } from './flow.ts';

const rowsOf = (chapters) =>
  flowOf(chapters).map((row) => row.map(({ mission }) => mission).join(' '));

test('branches stand side by side, and meet below the longer', () => {
  const chapters = [
    { mission: 'a', next: [{ mission: 'b' }, { mission: 'c' }] },
    { mission: 'b', next: 'e' },
    { mission: 'c' },
    { mission: 'd' },
    { mission: 'e' },
  ];
  expect(rowsOf(chapters)).toEqual(['a', 'b c', 'd', 'e']);
});

test('a loop keeps its order, and `end` is no mission', () => {
  const chapters = [
    { mission: 'a' },
    { mission: 'b', next: [{ mission: 'a' }, { mission: 'end' }] },
  ];
  expect(rowsOf(chapters)).toEqual(['a', 'b']);
});
