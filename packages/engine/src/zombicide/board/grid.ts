import type { Cell, Side } from '@shamble/schema';
import { type Geometry, NOWHERE, type ZoneId } from './geometry.ts';

/** The part of a geometry that says which zone is where. */
export type Grid = Pick<Geometry, 'columns' | 'rows' | 'zoneOfCell'>;

export const OPPOSITE_SIDE: Readonly<Record<Side, Side>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

/** One bit for each side, so that a set of a cell's sides is a number. */
export const SIDE_BIT: Readonly<Record<Side, number>> = { north: 1, east: 2, south: 4, west: 8 };

export function cellBeyond({ column, row }: Cell, side: Side): Cell {
  switch (side) {
    case 'north':
      return { column, row: row - 1 };
    case 'east':
      return { column: column + 1, row };
    case 'south':
      return { column, row: row + 1 };
    case 'west':
      return { column: column - 1, row };
  }
}

/** The zone that holds a cell, or `NOWHERE` off the board and in an empty slot. */
export function zoneOfCell(grid: Grid, { column, row }: Cell): ZoneId {
  if (column < 0 || column >= grid.columns) return NOWHERE;
  return grid.zoneOfCell[row * grid.columns + column] ?? NOWHERE;
}
