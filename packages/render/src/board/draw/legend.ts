import { type Child, element } from '../../svg/index.ts';
import { type Boundaries, segmentOfFixture } from '../boundaries.ts';
import type { BoardScene } from '../scene.ts';
import { wrapText } from '../text-lines.ts';
import { fixtureGlyph } from './fixture-glyphs.ts';
import { drawFloor, drawSeam, FLOORS } from './floors.ts';
import { drawRoute, drawWash } from './overlays.ts';
import { INK } from './palette.ts';
import { pieceGlyph } from './piece-glyphs.ts';
import { movedTo, plate } from './shapes.ts';
import { tileBadge } from './things.ts';
import { drawBoundaries } from './walls.ts';

interface Entry {
  readonly name: string;
  readonly glyph: Child;
}

const COLUMN_WIDTH = 168;
const ROW_HEIGHT = 34;
const GLYPH_WIDTH = 42;
const FONT_SIZE = 11.5;
const LINE_HEIGHT = 13;
const ONE_CELL = [{ column: 0, row: 0 }];
const ACROSS = { from: { x: -24, y: 0 }, to: { x: 24, y: 0 } };
const CELL_WIDE = { from: { x: -32, y: 0 }, to: { x: 32, y: 0 } };

function swatch(drawing: Child): Child {
  return [
    element('g', { transform: 'scale(.55) translate(-32 -32)' }, drawing),
    plate(35, 35, 'none', { rx: 0, 'stroke-width': 0.6 }),
  ];
}

function groundEntries(
  { geometry }: BoardScene,
  { walls, openings, crossings, limits }: Boundaries,
): Entry[] {
  const terrains = new Set(
    geometry.zones.flatMap(({ terrain, cells }) => (cells.length > 0 ? terrain : [])),
  );
  const stubs = [
    { from: ACROSS.from, to: { x: -14, y: 0 } },
    { from: { x: 14, y: 0 }, to: ACROSS.to },
  ];
  const street = plate(48, 28, FLOORS.street.fill, { stroke: 'none' });
  return [
    ...[...terrains].map((terrain) => ({
      name: FLOORS[terrain].name,
      glyph: swatch(drawFloor(terrain, ONE_CELL)),
    })),
    walls.length > 0 && { name: 'Wall', glyph: drawBoundaries({ walls: [ACROSS] }) },
    openings.length > 0 && {
      name: 'Opening',
      glyph: drawBoundaries({ walls: stubs, openings: [ACROSS] }),
    },
    crossings.length > 0 && {
      name: 'Crossing between street zones',
      glyph: [street, drawBoundaries({ crossings: [CELL_WIDE] })],
    },
    limits.length > 0 && {
      name: 'Open border between zones',
      glyph: drawBoundaries({ limits: [ACROSS] }),
    },
    geometry.tiles.length > 1 && { name: 'Edge of a tile', glyph: drawSeam('M-24 0h48') },
    geometry.tiles.length > 0 && {
      name: 'Tile, its top and its clockwise turn',
      glyph: tileBadge('90°', 90),
    },
  ].filter((entry) => entry !== false);
}

function thingEntries({ geometry, pieces, fixtures, overlays }: BoardScene): Entry[] {
  return [
    ...pieces
      .filter(({ zone }) => geometry.zones[zone]?.cells.length)
      .map((piece) => ({
        name: piece.name,
        glyph: pieceGlyph({ ...piece, count: piece.count === 'varies' ? 'varies' : 1 }),
      })),
    ...fixtures
      .filter((fixture) => segmentOfFixture(geometry, fixture))
      .map((fixture) => ({ name: fixture.name, glyph: fixtureGlyph(fixture, 52, false) })),
    ...overlays.flatMap(({ kind, name }) => {
      if (name === undefined) return [];
      return [
        {
          name,
          glyph:
            kind === 'route'
              ? drawRoute([ACROSS.from, ACROSS.to])
              : swatch(drawWash(kind, ONE_CELL)),
        },
      ];
    }),
  ];
}

/** A key to just what the scene shows, in as many columns as fit. */
export function drawLegend(
  scene: BoardScene,
  boundaries: Boundaries,
  width: number,
): { drawing: Child; height: number } {
  const all = [...thingEntries(scene), ...groundEntries(scene, boundaries)];
  const entries = all.filter(
    ({ name }, index) => all.findIndex((other) => other.name === name) === index,
  );
  const columns = Math.max(1, Math.floor(width / COLUMN_WIDTH));
  const columnWidth = width / columns;
  const drawing: Child[] = [];
  let height = 0;
  for (let first = 0; first < entries.length; first += columns) {
    const row = entries.slice(first, first + columns).map(({ name, glyph }) => ({
      glyph,
      lines: wrapText(name, FONT_SIZE, columnWidth - GLYPH_WIDTH),
    }));
    const rowHeight = Math.max(
      ROW_HEIGHT,
      ...row.map(({ lines }) => lines.length * LINE_HEIGHT + 6),
    );
    const y = height + rowHeight / 2;
    drawing.push(
      row.map(({ glyph, lines }, column) =>
        movedTo(
          { x: column * columnWidth, y },
          element('g', { transform: 'translate(17) scale(.68)' }, glyph),
          lines.map((text, index) =>
            element(
              'text',
              { x: GLYPH_WIDTH, y: (index - (lines.length - 1) / 2) * LINE_HEIGHT + 4 },
              text,
            ),
          ),
        ),
      ),
    );
    height += rowHeight;
  }
  return {
    drawing: element('g', { 'data-legend': '', 'font-size': FONT_SIZE, fill: INK }, drawing),
    height,
  };
}
