import { expect, test } from 'vitest';
import { pairedInterval, wilsonInterval } from './statistics.ts';

/** The ends of a score interval are the proportions from which the result lies 1.96 errors away. */
function byBisection(successes, trials, outside) {
  const isInside = (p) => (successes / trials - p) ** 2 <= (1.96 ** 2 * p * (1 - p)) / trials;
  let [inner, outer] = [successes / trials, outside];
  for (let step = 0; step < 50; step++) {
    const middle = (inner + outer) / 2;
    if (isInside(middle)) inner = middle;
    else outer = middle;
  }
  return inner;
}

test.each([
  [81, 263],
  [0, 20],
  [1, 29],
  [200, 200],
])('the interval of %i in %i inverts the score test', (successes, trials) => {
  const [low, high] = wilsonInterval(successes, trials);
  expect(low).toBeCloseTo(byBisection(successes, trials, 0), 4);
  expect(high).toBeCloseTo(byBisection(successes, trials, 1), 4);
});

test('no trials say nothing', () => {
  expect(wilsonInterval(0, 0)).toEqual([0, 1]);
  expect(pairedInterval({ both: 0, onlyFirst: 0, onlySecond: 0, neither: 0 })).toEqual([-1, 1]);
});

test.each([[[0.3, 0.2, 0.1, 0.4]], [[0.45, 0.05, 0.05, 0.45]], [[0.02, 0.15, 0.08, 0.75]]])(
  'the paired interval covers the true difference of %j about 95 times in 100',
  (chances) => {
    const trials = 50;
    const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));
    const truth = chances[1] - chances[2];
    let covered = 0;
    for (let both = 0; both <= trials; both++) {
      for (let onlyFirst = 0; both + onlyFirst <= trials; onlyFirst++) {
        for (let onlySecond = 0; both + onlyFirst + onlySecond <= trials; onlySecond++) {
          const pairs = {
            both,
            onlyFirst,
            onlySecond,
            neither: trials - both - onlyFirst - onlySecond,
          };
          const [low, high] = pairedInterval(pairs);
          if (truth < low || truth > high) continue;
          covered += Object.values(pairs).reduce(
            (chance, count, cell) => (chance * chances[cell] ** count) / factorial(count),
            factorial(trials),
          );
        }
      }
    }
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.985);
  },
);
