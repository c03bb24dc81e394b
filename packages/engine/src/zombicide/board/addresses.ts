import { type Cell, makeColumn, parseCell, type Side } from '@shamble/schema';
import { borderBetween } from './borders.ts';
import { type Border, type Geometry, NOWHERE, type ZoneId } from './geometry.ts';
import { cellBeyond, zoneOfCell } from './grid.ts';

// West of A the columns run -A, -B and so on, and north of 1 the rows run -1, -2.
const SIGNED_ADDRESS = /^(-?)([A-Za-z]+)(-?)(\d+)$/;
const mirrored = (index: number): number => -1 - index;

type Anchored = Pick<Geometry, 'origin'>;

export function columnName({ origin }: Anchored, index: number): string {
  const column = index - origin.column;
  return column < 0 ? `-${makeColumn(mirrored(column))}` : makeColumn(column);
}

export function rowName({ origin }: Anchored, index: number): string {
  const row = index - origin.row;
  return String(row < 0 ? row : row + 1);
}

export function addressOf(geometry: Anchored, { column, row }: Cell): string {
  return columnName(geometry, column) + rowName(geometry, row);
}

function parseAddress(address: string): Cell | undefined {
  const [, west, letters, north, digits] = SIGNED_ADDRESS.exec(address) ?? [];
  const cell = parseCell(`${letters}${digits}`);
  if (!cell) return undefined;
  return {
    column: west ? mirrored(cell.column) : cell.column,
    row: north ? mirrored(cell.row) : cell.row,
  };
}

export function shifted(cell: Cell, by: Cell): Cell {
  return { column: cell.column + by.column, row: cell.row + by.row };
}

// Every move names a zone, so parsing is done once. Only addresses that were on a board are kept.
const knownCells = new Map<string, Cell>();

/** The zone at an address such as `G2` or `g2`, or `NOWHERE`. */
export function zoneAt(geometry: Geometry, address: string): ZoneId {
  const known = knownCells.get(address);
  const cell = known ?? parseAddress(address);
  if (!cell) return NOWHERE;
  const zone = zoneOfCell(geometry, shifted(cell, geometry.origin));
  if (!known && zone !== NOWHERE) knownCells.set(address, cell);
  return zone;
}

/** The border on a side of a cell. There is none inside a zone or at the rim of the board. */
export function borderAt(geometry: Geometry, address: string, side: Side): Border | undefined {
  const written = knownCells.get(address) ?? parseAddress(address);
  if (!written) return undefined;
  const cell = shifted(written, geometry.origin);
  const beyond = zoneOfCell(geometry, cellBeyond(cell, side));
  return borderBetween(geometry.borders, zoneOfCell(geometry, cell), beyond);
}
