import { expect, it } from 'vitest';
import { FeatureRows } from './feature-rows.ts';
import { FEATURES } from './features.ts';
import { LEARNED } from './learned.ts';
import { LINE_NAMES, Network, UNITS, WIDTH, weightsFrom } from './network.ts';

function sheetOf(...rows) {
  const sheet = new FeatureRows(1);
  for (const row of rows) {
    sheet.addRow();
    for (const [name, value] of Object.entries(row)) sheet.put(FEATURES.indexOf(name), value);
  }
  return sheet;
}

it('scores an intent by its situation, its spot and its deed together', () => {
  const direct = (weight) => `${'0 '.repeat(UNITS)}${weight}`;
  const network = new Network(
    weightsFrom({
      isFrail: '1000',
      bites: '1000',
      end: '-500',
      kills: direct(3000),
      score: '-2000',
    }),
  );
  const sheet = sheetOf({ isFrail: 1 }, { bites: 2 }, { end: 1 }, { kills: 0.5 }, {}, { end: 4 });
  const intents = [
    { spot: 1, deed: 2 },
    { spot: 1, deed: 3 },
    { spot: 4, deed: 5 },
  ];
  // The first unit sums to 2.5, 3 and -1, and counts only where it is positive.
  expect(network.score(sheet, intents)).toEqual([-5, -6 + 1.5, 0]);
});

it('has a learned line of weights for each feature, and no other', () => {
  expect(new Set(LINE_NAMES).size).toBe(LINE_NAMES.length);
  expect(Object.keys(LEARNED)).toEqual(LINE_NAMES);
  for (const line of Object.values(LEARNED)) expect(line.split(' ')).toHaveLength(WIDTH);
});
