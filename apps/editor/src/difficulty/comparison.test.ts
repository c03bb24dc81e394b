import { expect, test } from 'vitest';
import { verdictOn } from './comparison.ts';

// The interval is that of the earlier version's win rate, less the present one's.
test.each([
  [[0.1, 0.3], 'Your changes made it harder, and by more than chance.'],
  [[-0.3, -0.1], 'Your changes made it easier, and by more than chance.'],
  [[-0.02, 0.08], 'The difference is no more than chance.'],
])('an interval of %j is put in words', (interval, headline) => {
  const comparison = { other: { winRate: 0.6 }, interval, gained: 30, conceded: 10 };
  expect(verdictOn({ comparison, winRate: 0.4, games: 100 })).toEqual({
    headline,
    detail: expect.stringContaining('won 60% before and wins 40% now'),
  });
});
