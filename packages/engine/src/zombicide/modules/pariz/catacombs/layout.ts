import { type Board, type Cell, type Side, sides, type TileFace, type Turn } from '@shamble/schema';
import { ContentError } from '../../../../kernel/errors.ts';
import { itemAt } from '../../../../kernel/piles.ts';
import { OPPOSITE_SIDE } from '../../../board/grid.ts';
import {
  cellBeyond,
  type Geometry,
  NOWHERE,
  turnedFace,
  type ZoneId,
  zoneOfCell,
} from '../../../board/index.ts';
import type { Plan } from '../../../model/plan.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { TileSpot } from '../../../model/table.ts';

/** Where a corridor reaches the edge of its tile. */
export interface Mouth {
  readonly zone: ZoneId;
  readonly side: Side;
  readonly cell: Cell;
}

const TURNS: readonly Turn[] = [0, 90, 180, 270];

/** The tiles that exploring lays and lifts, as indices into the geometry's. */
export function catacombTiles({ scenario, geometry }: Plan): number[] {
  return tilesOf(scenario.board, geometry);
}

function tilesOf(board: Board, geometry: Geometry): number[] {
  const ids = board.catacombs?.tiles.map((id) => id.toUpperCase()) ?? [];
  return geometry.tiles.flatMap(({ face }, tile) =>
    ids.includes(face.id.toUpperCase()) ? [tile] : [],
  );
}

export function faceOf({ geometry }: Pick<Plan, 'geometry'>, tile: number): TileFace {
  return itemAt(geometry.tiles, tile).face;
}

export function zonesOn(geometry: Geometry, tile: number): ZoneId[] {
  return [...itemAt(geometry.zoneOfLetter, tile).values()];
}

function letterOfSymbol(face: TileFace, symbol: number): string {
  const letter = face.symbols?.[symbol - 1];
  if (letter) return letter;
  throw new ContentError(`A catacomb card shows symbol ${symbol}, which tile ${face.id} lacks`);
}

export function zoneOfSymbol(scene: Scene, tile: number, symbol: number): ZoneId {
  const letter = letterOfSymbol(faceOf(scene, tile), symbol);
  return itemAt(scene.geometry.zoneOfLetter, tile).get(letter) ?? NOWHERE;
}

/** The mouths of a tile: one for each side of it that a corridor reaches. */
export function mouthsOf(geometry: Geometry, tile: number): Mouth[] {
  const zones = zonesOn(geometry, tile);
  return zones.flatMap((zone) => {
    const { terrain, cells } = itemAt(geometry.zones, zone);
    if (terrain !== 'corridor') return [];
    return sides.flatMap((side) => {
      const cell = cells.find(
        (each) => !zones.includes(zoneOfCell(geometry, cellBeyond(each, side))),
      );
      return cell ? [{ zone, side, cell }] : [];
    });
  });
}

/** The corridor mouths that no tile faces. Each holds an exploration token. */
export function unexploredMouths(board: Board, geometry: Geometry): Mouth[] {
  return tilesOf(board, geometry)
    .flatMap((tile) => mouthsOf(geometry, tile))
    .filter(({ cell, side }) => zoneOfCell(geometry, cellBeyond(cell, side)) === NOWHERE);
}

function layoutOf({ plan, table }: Scene): readonly TileSpot[] {
  return table.layout ?? plan.geometry.tiles.map(({ slot, turn }) => ({ slot, turn }));
}

export function setSpot(play: Play, tile: number, spot: TileSpot): void {
  play.table.layout = layoutOf(play).with(tile, spot);
}

/** The spot beyond a mouth, and the turn that brings the zone of a symbol closest to the mouth. */
export function spotBeyond(scene: Scene, mouth: Mouth, tile: number, symbol: number): TileSpot {
  const { cellsPerTile: size, origin } = scene.geometry;
  const face = faceOf(scene, tile);
  const letter = letterOfSymbol(face, symbol);
  const beyond = cellBeyond(mouth.cell, mouth.side);
  const column = beyond.column - origin.column;
  const row = beyond.row - origin.row;
  const slot = { column: Math.floor(column / size), row: Math.floor(row / size) };
  const entrance = { column: column - slot.column * size, row: row - slot.row * size };

  const isOnNearEdge = (cell: Cell): boolean =>
    Object.values(cellBeyond(cell, OPPOSITE_SIDE[mouth.side])).some(
      (index) => index < 0 || index >= size,
    );
  const gaps = TURNS.map((turn) =>
    Math.min(
      ...turnedFace(face, turn)
        .cells.filter((cell) => cell.letter === letter && isOnNearEdge(cell))
        .map((cell) => Math.abs(cell.column - entrance.column) + Math.abs(cell.row - entrance.row)),
    ),
  );
  return { slot, turn: itemAt(TURNS, gaps.indexOf(Math.min(...gaps))) };
}
