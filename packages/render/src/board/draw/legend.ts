import { groupBy } from '@shamble/schema/internal';
import { type Child, element } from '../../svg/index.ts';
import { type Boundaries, segmentOfFixture } from '../boundaries.ts';
import type { BoardScene } from '../scene.ts';
import { wrapText } from '../text-lines.ts';
import { fixtureGlyph } from './fixture-glyphs.ts';
import { drawFloor, drawSeam, FLOORS } from './floors.ts';
import { drawRoute, drawWash } from './overlays.ts';
import { INK } from './palette.ts';
import { type Pen, scaledPen } from './pen.ts';
import { pieceGlyph } from './piece-glyphs.ts';
import { movedTo, plate } from './shapes.ts';
import { tileBadge } from './things.ts';
import { drawBoundaries } from './walls.ts';

export interface LegendEntry {
  readonly name: string;
  /** Around the origin, about as large as a piece. */
  readonly glyph: Child;
}

const COLUMN_WIDTH = 168;
const ROW_HEIGHT = 34;
const GLYPH_WIDTH = 42;
const GLYPH_SCALE = 0.68;
const FONT_SIZE = 11.5;
const LINE_HEIGHT = 13;
const ONE_CELL = [{ column: 0, row: 0 }];
const ACROSS = { from: { x: -22, y: 0 }, to: { x: 22, y: 0 } };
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
  pen: Pen,
): LegendEntry[] {
  const { language, art } = pen;
  const ours = geometry.zones.filter(
    ({ cells, tiles }) => cells.length > 0 && !tiles.every((tile) => art.showsTile(tile)),
  );
  const stubs = [
    { from: ACROSS.from, to: { x: -14, y: 0 } },
    { from: { x: 14, y: 0 }, to: ACROSS.to },
  ];
  const street = plate(44, 28, FLOORS.street.fill, { stroke: 'none' });
  const lines = [
    [walls, 'legend.wall', drawBoundaries({ walls: [ACROSS] })],
    [openings, 'legend.opening', drawBoundaries({ walls: stubs, openings: [ACROSS] })],
    [crossings, 'legend.crossing', [street, drawBoundaries({ crossings: [CELL_WIDE] })]],
    [limits, 'legend.limit', drawBoundaries({ limits: [ACROSS] })],
    [geometry.tiles.slice(1), 'legend.seam', drawSeam('M-22 0h44')],
  ] as const;
  return [
    ...ours.map(({ terrain }) => ({
      name: language.say(`legend.floor.${terrain}`),
      glyph: swatch(drawFloor(terrain, ONE_CELL)),
    })),
    ...lines.flatMap(([shown, key, glyph]) =>
      shown.length > 0 && ours.length > 0 ? { name: language.say(key), glyph } : [],
    ),
    ...geometry.tiles
      .slice(0, 1)
      .map(() => ({ name: language.say('legend.tile-top'), glyph: tileBadge('', 0, 18) })),
  ];
}

function firstOfEach<Named extends { name: string }>(things: readonly Named[]): Named[] {
  return groupBy(things, ({ name }) => name).flatMap(([, [first]]) => first ?? []);
}

function thingEntries(
  { geometry, pieces, fixtures, overlays }: BoardScene,
  pen: Pen,
): LegendEntry[] {
  return [
    ...firstOfEach(pieces.filter(({ zone }) => geometry.zones[zone]?.cells.length)).map(
      (piece) => ({
        name: piece.name,
        glyph: pieceGlyph({ ...piece, count: piece.count === 'varies' ? 'varies' : 1 }, pen),
      }),
    ),
    ...firstOfEach(fixtures.filter((fixture) => segmentOfFixture(geometry, fixture))).map(
      (fixture) => ({
        name: fixture.name,
        glyph: fixtureGlyph({ ...fixture, side: 'south' }, 50, pen),
      }),
    ),
    ...overlays.flatMap(({ kind, name }) => {
      if (name === undefined) return [];
      const glyph =
        kind === 'route' ? drawRoute([ACROSS.from, ACROSS.to]) : swatch(drawWash(kind, ONE_CELL));
      return { name, glyph };
    }),
  ];
}

/** A key to just what the scene shows. */
export function legendOf(scene: BoardScene, boundaries: Boundaries, pen: Pen): LegendEntry[] {
  return firstOfEach([...thingEntries(scene, pen), ...groundEntries(scene, boundaries, pen)]);
}

/** The key, in as many columns as fit. */
export function drawLegend(
  scene: BoardScene,
  boundaries: Boundaries,
  width: number,
  pen: Pen,
): { drawing: Child; height: number } {
  const entries = legendOf(scene, boundaries, scaledPen(pen, GLYPH_SCALE));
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
          element('g', { transform: `translate(17) scale(${GLYPH_SCALE})` }, glyph),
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
