import { builtInLibrary } from '@shamble/packs';
import { boardScene } from '@shamble/render';
import { catalogFor, parseContent } from '@shamble/schema';
import { expect, test } from 'vitest';
import { edgeNear } from '../board/walls.ts';
import { anchorDoors, removeDoorsOnto } from './doors.ts';
import { turnTile } from './tiles.ts';

// The bedroom of 1B is B4 and C4. Below it lies a street of 7B.
const mission = (door) => `format: 1
kind: mission
id: doors
title: Doors
uses: [zombicide-1e]
survivors: { min: 1 }
board:
  tiles: [[1B], [7B]]
  doors: [{ ${door} }]
`;
const geometryOf = (text) =>
  boardScene(parseContent(text), catalogFor(builtInLibrary, ['zombicide-1e'])).geometry;
const doorsOf = (text) => parseContent(text).board.doors.map(({ at, side }) => `${at} ${side}`);
const [top, bottom] = [0, 1].map((row) => ({ row, column: 0 }));

test.each([255, 257])("a click at y = %d means the bedroom's own wall", (y) => {
  const edge = edgeNear(geometryOf(mission('at: A2, side: north')), { x: 96, y }, [
    'board',
    'doors',
  ]);
  expect(edge).toEqual({ cell: { column: 1, row: 3 }, side: 'south' });
});

test('a door does not snap to an open street', () => {
  const geometry = geometryOf(mission('at: A2, side: north'));
  expect(edgeNear(geometry, { x: 64, y: 10 }, ['board', 'doors'])).toBeUndefined();
});

test('a gap does', () => {
  const geometry = geometryOf(mission('at: A2, side: north'));
  expect(edgeNear(geometry, { x: 64, y: 10 }, ['board', 'doors'], true)).toBeDefined();
});

test.each(['at: B4, side: south', 'at: B5, side: north'])(
  'the door %s goes with the bedroom',
  (door) => {
    const text = mission(door);
    const turned = (slot) =>
      doorsOf(turnTile(anchorDoors(text, geometryOf(text), [slot]), slot, 4));
    expect(turned(bottom)).toEqual(['B4 south']);
    expect(turned(top)).toEqual(['A2 west']);
    expect(doorsOf(removeDoorsOnto(text, geometryOf(text), bottom))).toEqual([]);
  },
);
