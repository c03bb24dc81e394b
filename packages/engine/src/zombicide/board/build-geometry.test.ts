import { builtInLibrary } from '@shamble/packs';
import { catalogFor, makeCell, sides } from '@shamble/schema';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { borderAt, buildGeometry, layTiles, NOWHERE, zoneAt, zonesInSight } from './index.ts';
import { sightLinesThroughRooms } from './sight-lines.ts';

const catalog = catalogFor(builtInLibrary, ['toxic-city-mall', 'prison-outbreak', 'zombicide-2e']);

/** Doors are written as `A2 north`. */
function board(tiles: string[][], ...doors: string[]) {
  const places = doors.map((door) => door.split(' ')).map(([at, side]) => ({ at, side }));
  return buildGeometry(layTiles({ tiles }, catalog), places);
}

const zone = (geometry, cell: string) => geometry.zones[zoneAt(geometry, cell)];
const exits = (geometry, cell: string) =>
  zone(geometry, cell)
    .exits.map((step) => geometry.zones[step.zone].name)
    .sort();
const buildings = (geometry) =>
  geometry.buildings.map((rooms) =>
    rooms
      .map((id) => geometry.zones[id].name)
      .sort()
      .join(' '),
  );

function seen(geometry, cell: string, isOpen = (_border) => true) {
  const ranges = [...zonesInSight(geometry, zoneAt(geometry, cell), isOpen)].slice(1);
  return Object.fromEntries(ranges.map(([id, range]) => [geometry.zones[id].name, range]));
}

//   ABCD EFGH
// 1 sttu wbby
// 2 aaav vaax
// 3 aaav vaax
// 4 bccw utts
const pharmacy = [['1B', '5B 180']];

describe('zones', () => {
  test('half streets merge across tiles', () => {
    const geometry = board(pharmacy);
    expect(geometry.zones).toHaveLength(8 + 9 - 3);
    expect(zone(geometry, 'e3')).toMatchObject({ name: 'D2', tiles: [0, 1], manholes: [1] });
    expect(zone(geometry, 'E3').cells.map(makeCell)).toEqual(['D2', 'E2', 'D3', 'E3']);
    expect(exits(geometry, 'D1')).toEqual(['B1', 'D2']);
  });

  test('the start of M09 is one zone on four tiles', () => {
    const geometry = board([
      ['5M 270', '6M 90'],
      ['2M 90', '1M 180'],
    ]);
    expect(zone(geometry, 'D5').cells.map(makeCell)).toEqual(['D4', 'E4', 'D5', 'E5']);
  });

  test('alleys are neighbours and never merge', () => {
    expect(exits(board([['3M 180', '4M']]), 'D1')).toEqual(['B1', 'D3', 'E1']);
  });

  test('a turn is clockwise and renumbers nothing', () => {
    const turned = board([['1B 90']]);
    expect(zone(turned, 'A1')).toMatchObject({
      id: zoneAt(board([['1B']]), 'A4'),
      terrain: 'room',
    });
  });

  test('empty slots, short rows and the world beyond are nowhere', () => {
    const geometry = board([['7B', 'empty', '8M'], ['1B']]);
    for (const cell of ['E1', 'E5', 'L8', 'M1', 'A9', 'start'])
      expect(zoneAt(geometry, cell)).toBe(NOWHERE);
    expect(exits(geometry, 'D1')).toEqual(['B1', 'D2']);
  });

  test('catacomb tiles that are not on the board wait beside it', () => {
    const tiles = layTiles({ tiles: [['1B']], catacombs: { tiles: ['7B', '1b'] } }, catalog);
    expect(tiles.map(({ face, slot }) => [face.id, slot])).toEqual([
      ['1B', { column: 0, row: 0 }],
      ['7B', null],
    ]);
    const geometry = buildGeometry(tiles, []);
    expect(geometry.zones[geometry.zoneOfLetter[1].get('a')]).toMatchObject({
      cells: [],
      exits: [],
      indoors: true,
    });
  });

  test('tiles that cannot be laid are named', () => {
    expect(() => board([['9Z']])).toThrow('No pack in use has a tile called 9Z.');
    expect(() => board([['1B', '1R']])).toThrow('one is 4 cells wide, the other 3');
    const lay = (change) => () =>
      buildGeometry([{ face: { ...catalog.tiles.get('7B'), ...change }, turn: 0, slot: null }], []);
    expect(lay({ grid: ['aa', 'a'] })).toThrow('Tile 7B is not square');
    expect(lay({ grid: ['q'] })).toThrow('no terrain for the letter q');
  });
});

describe('walls and doors', () => {
  test('gaps that face each other join two tiles into one building', () => {
    expect(buildings(board([['5B'], ['5C']]))).toEqual(['B2 B4 B5 B6']);
  });

  test('a gap that faces a wall is shut, and one that faces an alley is a way', () => {
    expect(exits(board([['5B'], ['3M']]), 'B4')).toEqual(['B2']);
    expect(exits(board([['5B'], ['5M']]), 'B4')).toEqual(['B2', 'B5']);
  });

  test('a printed wall parts two outdoor zones', () => {
    expect(exits(board([['16P']]), 'A1')).toEqual([]);
  });

  test('a door makes a way through a wall, and parts a building at a gap', () => {
    const geometry = board(pharmacy, 'F3 west', 'F1 south');
    expect(exits(geometry, 'F2')).toEqual(['D2', 'F1']);
    expect(borderAt(geometry, 'E2', 'east')).toMatchObject({ door: 0, gaps: [] });
    expect(buildings(geometry).sort()).toEqual(['A2 A4 B4', 'F1', 'F2']);
  });

  test('a door inside a zone, on the rim or off the board lies on no border', () => {
    const { doors } = board(pharmacy, 'A2 east', 'A1 north', 'Z9 west');
    expect(doors.map(({ border }) => border)).toEqual([-1, -1, -1]);
  });

  test("a mission's door takes the place of a printed one", () => {
    const { doors } = board([['1R']], 'A1 east');
    expect(doors.map(({ cell, side, printed }) => [makeCell(cell), side, printed])).toEqual([
      ['A1', 'east', false],
      ['B2', 'south', true],
    ]);
  });
});

describe('sight', () => {
  test('runs along streets in rows and columns, and never round a corner', () => {
    expect(seen(board(pharmacy), 'A1')).toEqual({ B1: 1, D1: 2 });
    expect(seen(board([['8M']]), 'B2')).toEqual({ B1: 1, A2: 1, D2: 1, B4: 1 });
  });

  test('goes one room deep, but from a room on down the street', () => {
    const geometry = board([['5B'], ['5M']], 'B2 north');
    expect(seen(geometry, 'B1')).toEqual({ A1: 1, D1: 1, B2: 1 });
    expect(seen(geometry, 'B4')).toEqual({ B2: 1, B5: 1, B6: 2 });
    const throughRooms = sightLinesThroughRooms(geometry, zoneAt(geometry, 'B1'));
    expect(
      throughRooms.map((line) => line.map((step) => geometry.zones[step.zone].name)),
    ).toContainEqual(['B2', 'B4', 'B5', 'B6']);
  });

  test('the street sees down a mall alley once the double door is open', () => {
    const geometry = board([['1M']], 'C4 east');
    expect(seen(geometry, 'D4')).toEqual({ C4: 1, A4: 2, D2: 1, D1: 2 });
    expect(seen(geometry, 'D4', (border) => border.door === -1)).toEqual({ D2: 1, D1: 2 });
  });

  test('a door stands for the whole border', () => {
    expect(seen(board(pharmacy, 'C2 east', 'F3 west'), 'A2')).toMatchObject({ D2: 1, F2: 2 });
  });

  const faces = [...catalog.tiles.values()].filter(({ grid }) => grid.length === 4);
  const placement = fc
    .tuple(fc.constantFrom(...faces), fc.constantFrom(0, 90, 180, 270))
    .map(([{ id }, turn]) => `${id} ${turn}`);
  const row = fc.array(placement, { minLength: 1, maxLength: 3 });
  const door = fc
    .tuple(fc.nat(11), fc.nat(11), fc.constantFrom(...sides))
    .map(([column, row, side]) => `${makeCell({ column, row })} ${side}`);

  test('is mutual, reaches every neighbour and lists no line twice, on any board', () => {
    const property = fc.property(
      fc.array(row, { minLength: 1, maxLength: 3 }),
      fc.array(door, { minLength: 10, maxLength: 40 }),
      (tiles, doors) => {
        const geometry = board(tiles, ...doors);
        const isOpen = (border) => border.door % 3 !== 0;
        const sight = geometry.zones.map(({ id }) => zonesInSight(geometry, id, isOpen));
        return geometry.zones.every(
          ({ id, exits, sightLines }) =>
            [...sight[id]].every(([other, range]) => sight[other].get(id) === range) &&
            exits.every(
              (step) => !isOpen(geometry.borders[step.border]) || sight[id].get(step.zone) === 1,
            ) &&
            new Set(sightLines.map((line) => JSON.stringify(line))).size === sightLines.length,
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('faces with cells and yards', () => {
  test('a cell opens on its corridor alone, and the board takes its finer grid', () => {
    const geometry = board([['7P', '1B']]);
    expect([geometry.columns, geometry.rows]).toEqual([16, 8]);
    expect(['C1', 'C2', 'C4', 'C7', 'C8'].map((cell) => exits(geometry, cell))).toEqual([
      ['A1'],
      ['A1'],
      ['A3'],
      ['A7'],
      ['A7'],
    ]);
  });

  test('a finer grid changes neither the ways nor the sight of ordinary faces', () => {
    const ids = [...catalog.tiles.values()].filter(({ grid }) => grid.length === 4);
    const placement = fc
      .tuple(fc.constantFrom(...ids), fc.constantFrom(0, 90, 180, 270))
      .map(([{ id }, turn]) => `${id} ${turn}`);
    const ways = (geometry, count) =>
      geometry.zones
        .slice(0, count)
        .map(({ id, exits }) => [
          exits.map((step) => step.zone).sort(),
          [...zonesInSight(geometry, id, () => true)].sort(),
        ]);
    fc.assert(
      fc.property(fc.array(placement, { minLength: 2, maxLength: 2 }), (pair) => {
        const plain = board([pair]);
        const { length } = plain.zones;
        expect(ways(board([[...pair, 'empty', '13P']]), length)).toEqual(ways(plain, length));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("a yard's outer wall shuts out the next tile, and can take a door", () => {
    const tiles = [['1P', '2P']];
    expect(exits(board(tiles), 'E2')).not.toContain('D2');
    expect(exits(board(tiles, 'E2 west'), 'E2')).toContain('D2');
  });
});

test('the pack in use decides which face an id means', () => {
  const sizeOf = (pack) => catalogFor(builtInLibrary, [pack]).tiles.get('1R').grid.length;
  expect([sizeOf('rue-morgue'), sizeOf('zombicide-2e')]).toEqual([4, 3]);
});
