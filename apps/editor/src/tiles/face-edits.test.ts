import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { parseCell, parseContent } from '@shamble/schema';
import { expect, test } from 'vitest';
import { boundaryAt, cellsOf, edgesOf, nextBoundary, painted, writeFace } from './face-edits.ts';

const text = `format: 1
kind: tiles
id: own
title: Own
uses: [zombicide-2e]
faces:
  - id: shop # on the corner
    grid: [stu, abv, abv]
    zones: { a: room, b: room, s: street, t: street, u: street, v: street }
    openings: [a-b]
`;
const [face] = parseContent(text).faces;
const cells = (...addresses) => addresses.map(parseCell);

test('a room that is painted over goes, with its opening', () => {
  const after = painted(face, cells('B2', 'B3'), { letter: 'a' });
  expect(writeFace(text, ['faces', 0], face, after)).toBe(
    text
      .replace('abv, abv', 'aav, aav')
      .replace('b: room, ', '')
      .replace('    openings: [a-b]\n', ''),
  );
});

test('a zone that a stroke cuts in two becomes two zones', () => {
  const long = painted(face, cells('A1', 'B1', 'C1'), { letter: 's' });
  const cut = painted(long, cells('B1'), { terrain: 'room' });
  expect([cut.grid[0], cut.zones.c, cut.zones.d]).toEqual(['scd', 'room', 'street']);
});

test.each([
  ['A2', 'north', ['wall', 'open', 'door', 'wall']],
  ['A3', 'south', ['wall', 'open', 'door', 'wall']],
  ['A2', 'east', ['open', 'door', 'wall', 'open']],
  ['A1', 'east', ['open', 'wall', 'open', 'wall']],
])('clicks take the %s %s side through %j', (address, side, states) => {
  const edge = { cell: parseCell(address), side };
  let now = face;
  for (const state of states) {
    expect(boundaryAt(now, edge)).toBe(state);
    now = nextBoundary(now, edge);
  }
});

test('no series of strokes and clicks gives a face with an error', () => {
  let seed = 7;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  let written = text;
  for (let step = 0; step < 150; step++) {
    const [now] = parseContent(written).faces;
    const brush = pick([
      { terrain: 'room' },
      { terrain: 'street' },
      { letter: pick(Object.keys(now.zones)) },
      null,
    ]);
    const next = brush
      ? painted(now, [pick(cellsOf(now))], brush)
      : nextBoundary(now, pick(edgesOf(now)));
    written = writeFace(written, ['faces', 0], now, next);
    const { diagnostics } = lintText(written, { builtIn: builtInLibrary, quick: true });
    expect(
      diagnostics.filter(({ severity }) => severity === 'error'),
      written,
    ).toEqual([]);
  }
});
