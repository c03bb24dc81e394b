import { expect, it } from 'vitest';
import { recordedReport } from '../../src/results/recordable.ts';
import { findShipped } from './shipped.ts';

/** The reference bot's win rates that we aim at, for each printed difficulty. */
const BANDS = {
  easy: [0.6, 0.85],
  medium: [0.4, 0.6],
  hard: [0.22, 0.4],
  'very-hard': [0.05, 0.22],
};

const standIns = findShipped().filter(
  ({ subject }) => subject.content.board?.provenance?.source === 'stand-in',
);

it('finds the eleven stand-in boards', () => {
  expect(standIns).toHaveLength(11);
});

it.each(standIns)('$name is as hard as printed', (shipped) => {
  const { name, subject } = shipped;
  const report = recordedReport(shipped);
  expect(report, `Run: npm run results -- ${name}`).toBeDefined();
  const [least, most] = BANDS[subject.content.difficulty];
  expect(report.winRate).toBeGreaterThanOrEqual(least);
  expect(report.winRate).toBeLessThanOrEqual(most);
});
