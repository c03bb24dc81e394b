import { zoneAt } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf, parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { boardSvg, penFor, sceneSvg, tileSvg } from './board-svg.ts';
import { boundariesOf, segmentOfFixture } from './boundaries.ts';
import { cellAtPoint, sideAtPoint } from './coordinates.ts';
import { withDeaths } from './heat-map.ts';
import { boardScene } from './set-up/scene.ts';
import { layOutScene } from './zone-layout.ts';

const catalog = catalogFor(builtInLibrary, ['toxic-city-mall']);

function mission(board: object, more = {}) {
  const head = { format: 1, kind: 'mission', id: 'test', title: 'Test' };
  return parseContent(
    JSON.stringify({ ...head, board: { tiles: [['1B', '5B 180']], ...board }, ...more }),
  );
}
const svgOf = (board: object, more = {}) => boardSvg(mission(board, more), catalog);
const sceneOf = (board: object) => boardScene(mission(board), catalog);
const legendOf = (svg: string) => svg.slice(svg.indexOf('data-legend')).replace(/(<[^>]*>)+/g, ' ');
const pathsWith = (mark: string, svg: string) =>
  svg
    .split('data-path="')
    .slice(1)
    .filter((part) => part.includes(mark))
    .map((part) => part.split('"')[0]);

describe('the picture', () => {
  test('says in words how to set up', () => {
    const svg = svgOf({
      start: 'A1',
      doors: [{ at: 'F3', side: 'west', color: 'blue', locked: true }],
      zombies: [{ zombie: 'walker', at: ['E3', 'B4'], count: 2 }],
    });
    expect(svg).toContain('<title>The board of Test</title>');
    expect(svg).toContain(
      '<desc>Tiles in row 1: 1B, 5B 180. Survivors start here: A1. Walker: 2 in D2, 2 in B4.',
    );
    expect(svg).toContain('Blue door, locked: F3 west.');
  });

  test('has a legend of only what is shown', () => {
    const legend = legendOf(svgOf({ exit: 'H4', spawns: [{ color: 'blue' }] }));
    expect(legend).toContain('Exit');
    expect(legend).not.toMatch(/spawn|Alley|Door/);
  });

  test('is the same wherever a face-down colour lies', () => {
    const withBlueAt = (blue: string) =>
      svgOf({
        objectives: ['A4', 'G1', 'F2'].map((at) => ({
          at,
          shuffle: 'pool',
          ...(at === blue && { id: 'key', color: 'blue' }),
        })),
      });
    expect(withBlueAt('A4')).toBe(withBlueAt('G1'));
    expect(withBlueAt('A4')).toContain('shuffled from 1 blue and 2 red');
  });

  test('gives a colour a letter too', () => {
    expect(svgOf({ objectives: [{ at: 'A4', color: 'violet' }] })).toContain('>V</text>');
  });

  test('labels a stand-in, with or without the legend', () => {
    const standIn = mission({ provenance: { source: 'stand-in' } });
    expect(boardSvg(standIn, catalog, { legend: false })).toMatch(/<text[^>]*>Stand-in/);
    expect(svgOf({})).not.toContain('Stand-in');
  });

  test('keeps text as text', () => {
    const label = '<script>&';
    const svg = svgOf(
      { areas: [{ id: 'a', label, at: 'A2' }], tokens: [{ at: 'F2', label }] },
      { title: label },
    );
    expect(svg).not.toContain('<script');
    expect(svg).toContain('&lt;script&gt;&amp;');
  });

  test('leaves out what is off the board', () => {
    const off = { at: 'Z99', side: 'north' };
    const svg = svgOf({ start: 'Z99', doors: [off], barricades: [off], rubble: ['I1'] });
    expect(pathsWith('', svg).sort()).toEqual(['board.tiles.0.0', 'board.tiles.0.1']);
  });

  test('can be of no tiles at all', () => {
    expect(svgOf({ tiles: [['empty']] })).not.toMatch(/NaN|Infinity/);
  });
});

describe('a scene', () => {
  const scene = sceneOf({ spawns: [{ at: 'E1' }, { at: 'H1' }] });

  test('marks the thing that holds a path, and not a whole list', () => {
    const svg = sceneSvg({
      ...scene,
      selected: [
        ['board', 'spawns', 1, 'at'],
        ['board', 'spawns'],
      ],
      problems: [['board', 'tiles', 0, 1]],
    });
    expect(pathsWith('data-selected', svg)).toEqual(['board.spawns.1']);
    expect(pathsWith('data-problem', svg)).toEqual(['board.tiles.0.1']);
  });

  test('draws a route through the middle of its zones', () => {
    const zones = ['A1', 'B1', 'D1', 'D2'].map((cell) => zoneAt(scene.geometry, cell));
    expect(sceneSvg({ ...scene, overlays: [{ kind: 'route', zones }] })).toContain(
      'M32 32L128 32L256 32L256 128',
    );
  });

  test('shows deaths as numbers as well as heat', () => {
    const heated = withDeaths(
      scene,
      new Map([
        [0, 40],
        [1, 10],
        [2, 0],
      ]),
    );
    expect(heated.overlays.map(({ strength }) => strength)).toEqual([1, 0.25]);
    expect(sceneSvg(heated)).toContain('×40');
  });

  test('never lets pieces overlap or leave their zone', () => {
    for (const count of [1, 2, 3, 7, 30]) {
      const objectives = Array.from({ length: count }, () => ({ at: 'A4' }));
      const crowded = sceneOf({ objectives });
      const boxes = layOutScene(crowded, penFor(crowded))
        .pieces.filter(({ piece }) => piece.kind === 'objective')
        .map(({ box }) => box);
      expect(boxes).toHaveLength(count);
      for (const [index, { x, y, width }] of boxes.entries()) {
        expect(cellAtPoint({ x, y })).toEqual({ column: 0, row: 3 });
        expect(cellAtPoint({ x: x + width, y: y + width })).toEqual({ column: 0, row: 3 });
        const gaps = boxes
          .slice(0, index)
          .map((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)));
        expect(Math.min(...gaps)).toBeGreaterThan(width - 0.001);
      }
    }
  });

  test('has one opening for each pair of joined rooms, unless a door fills it', () => {
    expect(boundariesOf(sceneOf({})).openings).toHaveLength(4);
    expect(boundariesOf(sceneOf({ doors: [{ at: 'G1', side: 'south' }] })).openings).toHaveLength(
      3,
    );
  });

  test('stretches a wide barricade across its zone', () => {
    const { geometry, fixtures } = sceneOf({
      barricades: [{ at: 'E2', side: 'north', wide: true }],
    });
    expect(segmentOfFixture(geometry, fixtures[0])).toEqual({
      from: { x: 192, y: 64 },
      to: { x: 320, y: 64 },
    });
  });
});

test('a point finds the nearest side of its cell', () => {
  expect(sideAtPoint({ x: 125, y: 150 })).toEqual({
    cell: { column: 1, row: 2 },
    side: 'east',
    distance: 3,
  });
});

test('every built-in mission and face draws, with no ids or styles to clash on a page', () => {
  const pictures = [...builtInLibrary.values()].flatMap((pack) => [
    ...contentsOf([pack], 'mission').map((own) =>
      boardSvg(own, catalogFor(builtInLibrary, own.uses, pack.manifest.id)),
    ),
    ...contentsOf([pack], 'tiles').flatMap(({ faces }) => faces.map((face) => tileSvg(face, 90))),
  ]);
  expect(pictures.length).toBeGreaterThan(60);
  for (const svg of pictures) expect(svg).not.toMatch(/ id=|<style|var\(|NaN|undefined/);
});
