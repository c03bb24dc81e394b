import { borderAt, geometryAtSetUp, zoneAt } from '@shamble/engine';
import { builtInLibrary as library } from '@shamble/packs';
import { catalogFor, filesOf, listOf, parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { exportMap } from './export-map.ts';
import { importMap } from './import-map.ts';

const shipped = [...library].flatMap(([pack, own]) =>
  filesOf(own, 'mission').map(({ content }) => ({
    pack,
    id: content.id,
    mission: content,
    catalog: catalogFor(library, content.uses, pack),
  })),
);
// The editors have no pack for PariZ, but some of its boards use only tiles of the core box.
const isPictured = ({ pack, mission }) =>
  pack !== 'pariz' || mission.board.tiles.flat().every((slot) => /^(\d[RV]|empty)/.test(slot));

/** A board by its zones and borders, since any cell of a zone names it. */
function meaningOf({ board }, catalog) {
  const geometry = geometryAtSetUp({ ...board, doors: [] }, catalog);
  const zones = (cells) => listOf(cells).map((at) => zoneAt(geometry, at));
  const placed = (things) =>
    things.filter(({ at }) => at).map(({ at, kind, color = 'red' }) => [...zones(at), kind, color]);
  const border = ({ at, side }) => borderAt(geometry, at, side).id;
  return {
    tiles: board.tiles,
    ...Object.fromEntries(
      ['start', 'exit', 'rubble', 'crates'].map((key) => [key, zones(board[key])]),
    ),
    ...Object.fromEntries(
      ['spawns', 'objectives', 'cars', 'switches'].map((key) => [key, placed(board[key])]),
    ),
    doors: board.doors.map((door) => [border(door), door.kind, door.color ?? 'red', !!door.open]),
    barricades: board.barricades
      .filter(({ state }) => state !== 'site')
      .map((own) => [border(own), own.state]),
  };
}

describe.each(['map', 'zproject'])('as %s', (format) => {
  test.each(shipped.filter(isPictured))('the board of $id comes back', ({ mission, catalog }) => {
    const back = importMap(exportMap(mission, catalog, format).text, { library });
    expect(back.report.skipped).toEqual([]);
    expect(meaningOf(back.mission, back.catalog)).toEqual(meaningOf(mission, catalog));
  });

  test('a board with a tile that the editors lack is refused by that tile', () => {
    const { mission, catalog } = shipped.find((own) => !isPictured(own));
    expect(() => exportMap(mission, catalog, format)).toThrow(/no picture of \d\d[RV]/);
  });
});

test('pictures lie where the editors expect them, and what has no picture is named', () => {
  const mission = parseContent(`format: 1
kind: mission
id: small
title: Small
uses: [zombicide-1e]
board:
  tiles: [[2B], [1B]]
  doors: [{ at: A6, side: north }]
  tokens: [{ at: A5, label: Crate }]
  areas: [{ id: hall, at: A6, label: "Hall; dark" }]
`);
  const { text, warnings } = exportMap(mission, catalogFor(library, mission.uses), 'map');
  // The picture of 2B shows it at 270°. The wall is at 250 + 75, and the leaf 7 below the door's centre.
  expect(text.split('\n')).toEqual([
    '/G-Zombicide/01.tiles/Dalle C Recto.JPG/r_90.png;tile;0x0;25',
    '/G-Zombicide/01.tiles/Dalle A Recto.JPG/r_0.png;tile;0x250;25',
    '/G-Zombicide/02.doors/closed door token red.jpg/r_0.png;chip;21x303;0',
    'Hall\\; dark;text;38x350;0',
    '',
  ]);
  expect(warnings[0]).toContain('"tokens"');
});
