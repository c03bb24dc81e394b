import { geometryAtSetUp } from '@shamble/engine';
import { builtInLibrary as library } from '@shamble/packs';
import { expect, test } from 'vitest';
import { boxesFor, randomMission } from './random-mission.ts';

const made = (boxes, seed) => randomMission({ library, boxes, seed, id: 'trial', title: 'Trial' });

test('a seed gives one mission, and another seed another', () => {
  const boardOf = (seed) => made(['zombicide-1e'], seed).mission.board;
  expect(boardOf('a')).toEqual(boardOf('a'));
  expect(boardOf('a').tiles).not.toEqual(boardOf('b').tiles);
});

test.each(['zombicide-1e', 'zombicide-2e'].flatMap((edition) => boxesFor(library, edition)))(
  'with %s, one can walk from any street to any other without going indoors',
  (box) => {
    const { mission, catalog } = made([box], 'streets');
    const { zones } = geometryAtSetUp(mission.board, catalog);
    const streets = zones.filter(({ indoors }) => !indoors);
    const reached = new Set([streets[0]]);
    for (const { exits } of reached)
      for (const { zone } of exits) if (!zones[zone].indoors) reached.add(zones[zone]);
    expect(reached.size).toBe(streets.length);
  },
);
