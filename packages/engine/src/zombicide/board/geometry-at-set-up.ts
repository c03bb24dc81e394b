import type { Board, Catalog } from '@shamble/schema';
import { buildGeometry } from './build-geometry.ts';
import type { Geometry } from './geometry.ts';
import { layTiles } from './lay-tiles.ts';

const built = new WeakMap<Board, Geometry>();

/** A board as it is set up. The checks and each game of it share one geometry, while its tiles stay the same. */
export function geometryAtSetUp(board: Board, catalog: Catalog): Geometry {
  const tiles = layTiles(board, catalog);
  const known = built.get(board);
  if (known && tiles.every(({ face }, index) => face === known.tiles[index]?.face)) return known;
  const geometry = buildGeometry(tiles, board.doors);
  built.set(board, geometry);
  return geometry;
}
