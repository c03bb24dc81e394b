import { expect, test } from 'vitest';
import { filtersFor, optionsFitting } from './filters.ts';

function fitting(mission, name) {
  const listed = {
    pack: { id: 'mall', name: 'Mall' },
    mission: { survivors: { min: 6 }, ...mission },
  };
  return optionsFitting(listed, filtersFor([listed]))
    .filter((option) => option.startsWith(`${name}:`))
    .map((option) => Number(option.split(':')[1]));
}

test('a range of lengths counts as its longest, and an unknown length fits no limit', () => {
  expect(fitting({ minutes: 90 }, 'minutes')).toEqual([90, 120, 180]);
  expect(fitting({ minutes: { min: 45, max: 150 } }, 'minutes')).toEqual([180]);
  expect(fitting({}, 'minutes')).toEqual([]);
});

test('a team without a most has no upper limit', () => {
  expect(fitting({ survivors: { min: 4, max: 6 } }, 'survivors')).toEqual([4, 5, 6]);
  expect(fitting({ survivors: { min: 10 } }, 'survivors')).toEqual([10, 11, 12]);
});
