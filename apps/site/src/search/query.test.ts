import { expect, test } from 'vitest';
import { topicsOf } from './query.ts';

test.each([
  ['How do I open a door?', [['open'], ['door']]],
  ['LOS', [['line of sight']]],
  ["Lorànt's", [['lorant']]],
  ['sewers', [['sewer', 'manhole']]],
  ['trap door range', [['trap door', 'trapdoor'], ['range']]],
  ['who', [['who']]],
  ['constructor', [['constructor']]],
  ['?', []],
])('%s', (query, topics) => {
  expect(topicsOf(query)).toEqual(topics);
});
