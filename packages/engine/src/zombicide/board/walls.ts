import { sides } from '@shamble/schema';
import type { Border, CellSide, Geometry } from './geometry.ts';
import { cellBeyond, zoneOfCell } from './grid.ts';

/** A door can stand on any border but that between two streets with no wall. */
export function takesDoor({ zones }: Geometry, border: Border): boolean {
  const isStreet = border.zones.every((zone) => zones[zone]?.terrain === 'street');
  return !isStreet || border.gaps.length < border.edges.length;
}

/** The same edge, named from the building whose wall it is. Between two rooms, as it is. */
export function fromIndoors(geometry: Geometry, edge: CellSide): CellSide {
  const isIndoors = ({ cell }: CellSide): boolean =>
    geometry.zones[zoneOfCell(geometry, cell)]?.indoors ?? false;
  const side = sides[(sides.indexOf(edge.side) + 2) % sides.length] ?? edge.side;
  const other = { cell: cellBeyond(edge.cell, edge.side), side };
  return isIndoors(other) && !isIndoors(edge) ? other : edge;
}
