import type { Cell, Side, Terrain, TileFace, Turn } from '@shamble/schema';

/** An index into `Geometry.zones`. */
export type ZoneId = number;

/** Where a figure or token is when it is not on the board. */
export const NOWHERE: ZoneId = -1;

/** A tile face and where it lies, in tiles from the top left. */
export interface LaidTile {
  readonly face: TileFace;
  readonly turn: Turn;
  /** Without a slot the tile waits beside the board, and its zones have no cells or borders. */
  readonly slot: Cell | null;
}

export interface Zone {
  readonly id: ZoneId;
  /** The address of its first cell in reading order, such as `G2`. Answers and events use it. */
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly terrain: Terrain;
  /** It is a room, a dark room or a chamber. Everything else counts as a street. */
  readonly indoors: boolean;
  /** An index into `Geometry.buildings`, or -1 outdoors. */
  readonly building: number;
  /** Indices into `Geometry.tiles`. A merged street lies on several. */
  readonly tiles: readonly number[];
  /** Those of its tiles on which it has a manhole. */
  readonly manholes: readonly number[];
  /** The ways out: across each of its borders that is open or has a door. */
  readonly exits: readonly Crossing[];
  /** The straight lines that leave it, each as far as sight could reach with every door open. */
  readonly sightLines: readonly (readonly Crossing[])[];
}

/** Crossing one border into a zone. */
export interface Crossing {
  readonly border: number;
  readonly zone: ZoneId;
}

export interface CellSide {
  readonly cell: Cell;
  readonly side: Side;
}

/** All that two touching zones share, wall or not. */
export interface Border {
  readonly id: number;
  readonly zones: readonly [ZoneId, ZoneId];
  /** Each cell side along it, seen from `zones[0]`. */
  readonly edges: readonly CellSide[];
  /** Those of its edges that are printed without a wall. With none and no door, it is a wall. */
  readonly gaps: readonly CellSide[];
  /** An index into `Geometry.doors`, or -1. A door stands for the whole border. */
  readonly door: number;
}

export interface Doorway extends CellSide {
  /** -1 for a door that lies on no border between two zones. */
  readonly border: number;
  /** It is printed on a tile, and the mission has no door of its own on that border. */
  readonly printed: boolean;
  /** It is the mission's own, and takes the place of a printed one. */
  readonly coversPrinted?: true;
}

/**
 * The shape of one layout of tiles. It is computed once and never changes: whether a door is open,
 * and what blocks a way, is the state's business.
 *
 * Zones are numbered tile by tile, in the order of `tiles`, so moving a tile that has no street
 * changes no zone's id.
 */
export interface Geometry {
  readonly cellsPerTile: number;
  /** The size of the board, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** The cell whose address is A1. It leaves the corner when a tile is laid north or west of it. */
  readonly origin: Cell;
  readonly tiles: readonly LaidTile[];
  readonly zones: readonly Zone[];
  readonly borders: readonly Border[];
  /** The mission's doors in their order, then the printed ones. */
  readonly doors: readonly Doorway[];
  /** The zones of each building: rooms joined by gaps on which no door lies. */
  readonly buildings: readonly (readonly ZoneId[])[];
  /** The zone of each cell, row by row; `NOWHERE` in an empty slot. */
  readonly zoneOfCell: readonly ZoneId[];
  /** For each tile, the zone of each letter of its face. */
  readonly zoneOfLetter: readonly ReadonlyMap<string, ZoneId>[];
}
