import { type Geometry, type LaidTile, type Zone, type ZoneId, zoneOfCell } from '@shamble/engine';
import type { Path } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import { type Box, boxOfCell, CELL_SIZE } from './coordinates.ts';
import type { Pen } from './draw/pen.ts';
import type { BoardScene, Piece } from './scene.ts';
import { wrapText } from './text-lines.ts';

const PADDING = 6;
const LARGEST_PIECE = 46;
/** Room names give way to pieces that would get smaller than this. */
const LEGIBLE_PIECE = 34;
const MOST_LINES = 3;

const CAPTION_SIZES = { tile: 12, label: 9, name: 9 } as const;
const LINE_HEIGHTS = { tile: 1.75, label: 1.22, name: 1.22 } as const;

/** One line of words in a zone. */
export type Caption = { readonly size: number } & (
  | { readonly kind: 'tile'; readonly tile: LaidTile }
  | { readonly kind: 'label' | 'name'; readonly text: string; readonly path?: Path | undefined }
);

export interface Layout {
  readonly pieces: readonly { readonly piece: Piece; readonly box: Box }[];
  readonly captions: readonly { readonly caption: Caption; readonly box: Box }[];
}

/** The largest rectangle of a zone's cells. Its words and pieces go there. */
export function boxOfZone(geometry: Geometry, zone: ZoneId): Box | undefined {
  let best: Box | undefined;
  for (const cell of geometry.zones[zone]?.cells ?? []) {
    let columns = Number.POSITIVE_INFINITY;
    for (let rows = 1; columns > 0; rows++) {
      const row = cell.row + rows - 1;
      let run = 0;
      while (run < columns && zoneOfCell(geometry, { column: cell.column + run, row }) === zone)
        run++;
      columns = run;
      const box = { ...boxOfCell(cell), width: columns * CELL_SIZE, height: rows * CELL_SIZE };
      if (!best || box.width * box.height > best.width * best.height) best = box;
    }
  }
  return best;
}

/** The grid of squares in which so many pieces come out largest. */
function gridFor(
  count: number,
  width: number,
  height: number,
  largest = LARGEST_PIECE,
): { size: number; columns: number } {
  let best = { size: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns++) {
    const size = Math.min(largest, width / columns, height / Math.ceil(count / columns));
    if (size >= best.size) best = { size, columns };
  }
  return best;
}

function heightOf(captions: readonly Caption[]): number {
  return sum(captions.map(({ kind, size }) => size * LINE_HEIGHTS[kind]));
}

function nameLines(
  { geometry, tiles }: BoardScene,
  zone: Zone,
  size: number,
  width: number,
): Caption[] {
  const [tile = -1] = zone.tiles;
  const names = Object.entries(tiles[tile]?.rooms ?? {});
  const [, name = ''] =
    names.find(([letter]) => geometry.zoneOfLetter[tile]?.get(letter) === zone.id) ?? [];
  const lines = wrapText(name, size, width);
  const isBroken = lines.join(' ') !== name;
  return lines.length > MOST_LINES || isBroken
    ? []
    : lines.map((text) => ({ kind: 'name', text, size }));
}

/** A tile's id goes where it has the most room, and in a zone of that tile alone if it can. */
function zoneForTile(
  scene: BoardScene,
  tile: number,
  boxes: readonly (Box | undefined)[],
): ZoneId | undefined {
  const room = ({ id, tiles, terrain }: Zone): number => {
    const { width = 0, height = 0 } = boxes[id] ?? {};
    if (tiles.length > 1) return 0;
    const pieces = scene.pieces.filter(({ zone }) => zone === id).length;
    const labels = scene.labels.filter(({ zone }) => zone === id).length;
    const spare =
      height -
      2 * PADDING -
      CAPTION_SIZES.tile * LINE_HEIGHTS.tile -
      labels * CAPTION_SIZES.label * LINE_HEIGHTS.label;
    const squeezes = pieces > 0 && gridFor(pieces, width, spare).size < LEGIBLE_PIECE;
    if (width <= CELL_SIZE || squeezes) return 1 / (1 + pieces + labels);
    return ((terrain === 'street' ? 1 : 4) * width * height) / (1 + (pieces + labels) / 2);
  };
  const zones = scene.geometry.zones.filter(({ tiles }) => tiles.includes(tile));
  return zones.sort((a, b) => room(b) - room(a))[0]?.id;
}

function layOutZone(
  box: Box,
  needed: Caption[],
  names: Caption[],
  pieces: Piece[],
  largest: number,
): Layout {
  const width = box.width - 2 * PADDING;
  const height = box.height - 2 * PADDING;
  const spare = height - heightOf([...needed, ...names]);
  const namesFit =
    pieces.length === 0 ? spare >= 0 : gridFor(pieces.length, width, spare).size >= LEGIBLE_PIECE;
  const shown = namesFit ? [...needed, ...names] : needed;
  const { size, columns } = gridFor(
    pieces.length,
    width,
    Math.max(height - heightOf(shown), height / 3),
    largest,
  );
  const rows = Math.ceil(pieces.length / columns);
  const top = box.y + (box.height - heightOf(shown) - rows * size) / 2;
  return {
    captions: shown.map((caption, index) => ({
      caption,
      box: {
        x: box.x,
        y: top + heightOf(shown.slice(0, index)),
        width: box.width,
        height: heightOf([caption]),
      },
    })),
    pieces: pieces.map((piece, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, pieces.length - row * columns);
      const x = box.x + (box.width - inRow * size) / 2 + (index % columns) * size;
      return {
        piece,
        box: { x, y: top + heightOf(shown) + row * size, width: size, height: size },
      };
    }),
  };
}

/** Where each piece and each line of words is drawn. No two pieces overlap. */
export function layOutScene(scene: BoardScene, { least, art }: Pen): Layout {
  const sizeOf = (kind: Caption['kind']): number => Math.max(least, CAPTION_SIZES[kind]);
  const { geometry } = scene;
  // On a finer grid a piece may cover several cells, as it does on the table.
  const largest = LARGEST_PIECE * Math.max(1, geometry.cellsPerTile / 4);
  const boxes = geometry.zones.map(({ id }) => boxOfZone(geometry, id));
  const tileZones = geometry.tiles.map((_, tile) => zoneForTile(scene, tile, boxes));
  const layouts = geometry.zones.flatMap((zone) => {
    const box = boxes[zone.id];
    if (!box) return [];
    const width = box.width - PADDING;
    const tiles = geometry.tiles.flatMap((tile, index): Caption[] =>
      tileZones[index] === zone.id ? [{ kind: 'tile', tile, size: sizeOf('tile') }] : [],
    );
    const labels = scene.labels
      .filter((label) => label.zone === zone.id)
      .flatMap(({ text, path }) =>
        wrapText(text, sizeOf('label'), width).map(
          (line): Caption => ({ kind: 'label', text: line, path, size: sizeOf('label') }),
        ),
      )
      .slice(0, MOST_LINES);
    const names =
      labels.length > 0 || zone.tiles.some((tile) => art.showsTile(tile))
        ? []
        : nameLines(scene, zone, sizeOf('name'), width);
    return [
      layOutZone(
        box,
        [...tiles, ...labels],
        names,
        scene.pieces.filter((piece) => piece.zone === zone.id),
        largest,
      ),
    ];
  });
  return {
    pieces: layouts.flatMap(({ pieces }) => pieces),
    captions: layouts.flatMap(({ captions }) => captions),
  };
}
