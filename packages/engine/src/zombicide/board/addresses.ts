import { type Cell, parseCell, type Side } from '@shamble/schema';
import { borderBetween } from './borders.ts';
import { type Border, type Geometry, NOWHERE, type ZoneId } from './geometry.ts';
import { cellBeyond, zoneOfCell } from './grid.ts';

// Every move names a zone, so parsing is done once. Only addresses that were on a board are kept.
const knownCells = new Map<string, Cell>();

/** The zone at an address such as `G2` or `g2`, or `NOWHERE`. */
export function zoneAt(geometry: Geometry, address: string): ZoneId {
  const known = knownCells.get(address);
  if (known) return zoneOfCell(geometry, known);
  const cell = parseCell(address);
  if (!cell) return NOWHERE;
  const zone = zoneOfCell(geometry, cell);
  if (zone !== NOWHERE) knownCells.set(address, cell);
  return zone;
}

/** The border on a side of a cell. There is none inside a zone or at the rim of the board. */
export function borderAt(geometry: Geometry, address: string, side: Side): Border | undefined {
  const cell = parseCell(address);
  if (!cell) return undefined;
  const beyond = zoneOfCell(geometry, cellBeyond(cell, side));
  return borderBetween(geometry.borders, zoneOfCell(geometry, cell), beyond);
}
