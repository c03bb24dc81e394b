import { expect, it } from 'vitest';
import { toursOf } from './tour.ts';

const alongAStreet = (...places) => places.map((from) => places.map((to) => Math.abs(to - from)));

it('goes the short way first, though the nearest place lies the other way', () => {
  // From 0: to -2, then on to 1 and 5, is 9. By way of 1 it is at least 11.
  const tourFrom = toursOf({ efforts: alongAStreet(0, 1, -2, 5), after: [0, 0, 0, 0] });
  expect(tourFrom(0)).toEqual({ effort: 9, next: 2 });
});

it('passes an exit by until all that it waits on is done', () => {
  const tourFrom = toursOf({ efforts: alongAStreet(0, 1, 4), after: [0, 0b101, 0] });
  expect(tourFrom(0)).toEqual({ effort: 7, next: 2 });
});

it('ends at the only place', () => {
  expect(toursOf({ efforts: [[0]], after: [0] })(0)).toEqual({ effort: 0, next: -1 });
});
