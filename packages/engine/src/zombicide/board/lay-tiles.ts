import { type Board, type Catalog, findTile, parsePlacement, type TileFace } from '@shamble/schema';
import { reservesOf } from '@shamble/schema/internal';
import { ContentError } from '../../kernel/errors.ts';
import { finerFace } from './finer-face.ts';
import type { LaidTile } from './geometry.ts';

function faceOf(catalog: Catalog, id: string): TileFace {
  const face = findTile(catalog, id);
  if (!face) throw new ContentError(`No pack in use has a tile called ${id}.`);
  return face;
}

/** The number of cells along a side, which all tiles of a board must share. */
export function cellsPerTileOf(tiles: readonly LaidTile[]): number {
  const first = tiles[0]?.face;
  if (!first) return 0;
  const odd = tiles.find(({ face }) => face.grid.length !== first.grid.length)?.face;
  if (!odd) return first.grid.length;
  throw new ContentError(
    `Tiles ${first.id} and ${odd.id} cannot share a board: one is ${first.grid.length} cells wide, the other ${odd.grid.length}.`,
  );
}

/** A board's tiles in reading order, then those that wait beside it, all on the finest grid. */
export function layTiles(board: Board, catalog: Catalog): LaidTile[] {
  const tiles = board.tiles.flatMap((placements, row) =>
    placements.flatMap((text, column): LaidTile[] => {
      const placement = parsePlacement(text);
      if (!placement) return [];
      return [
        { face: faceOf(catalog, placement.face), turn: placement.turn, slot: { column, row } },
      ];
    }),
  );
  for (const id of reservesOf(board).flatMap((reserve) => reserve.tiles)) {
    const face = faceOf(catalog, id);
    if (!tiles.some((tile) => tile.face === face)) tiles.push({ face, turn: 0, slot: null });
  }
  const size = Math.max(...tiles.map(({ face }) => face.grid.length));
  const matched = tiles.map((tile) => ({ ...tile, face: finerFace(tile.face, size) }));
  cellsPerTileOf(matched);
  return matched;
}
