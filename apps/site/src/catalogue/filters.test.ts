import { expect, test } from 'vitest';
import { filtersFor, optionsFitting } from './filters.ts';

const listed = (mission, language = 'en') => ({
  pack: { id: 'mall', name: 'Mall' },
  authors: [],
  language,
  mission: { survivors: { min: 6 }, ...mission },
});

function fitting(mission, name) {
  return optionsFitting(listed(mission))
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

test('spellings of a tag, and dialects, are one option', () => {
  const filters = filtersFor([
    listed({ tags: ['Épée'] }, 'fr-CA'),
    listed({ tags: ['epee'] }, 'fr'),
  ]);
  const optionsOf = (name) => filters.find((filter) => filter.name === name)?.options;
  expect(optionsOf('tag')).toMatchObject([{ value: 'epee' }]);
  expect(optionsOf('language')).toEqual([{ value: 'fr', label: 'French' }]);
  expect(optionsOf('author')).toBeUndefined();
});
