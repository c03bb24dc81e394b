import { expect, test } from 'vitest';
import { storedUpFront } from './up-front.ts';

const files = Object.entries({
  'rules/pariz/': 50,
  'missions/': 10,
  'editor/': 1,
  'missions/huge/a/': 30,
  'packs/huge/': 30,
  'missions/small/a/': 10,
  'missions/small/a/board.svg': 10,
}).map(([address, bytes]) => ({ address, bytes }));

test('whole packs are stored while they fit, and the editor is not', () => {
  expect(storedUpFront(files, 120)).toEqual([
    'rules/pariz/',
    'missions/',
    'missions/small/a/',
    'missions/small/a/board.svg',
  ]);
});

test('the rules are stored whatever the budget', () => {
  expect(storedUpFront(files, 0)).toEqual(['rules/pariz/', 'missions/']);
});
