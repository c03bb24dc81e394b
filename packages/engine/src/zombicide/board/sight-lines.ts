import { type Cell, type Side, sides } from '@shamble/schema';
import type { Border, Crossing, Geometry, ZoneId } from './geometry.ts';
import { cellBeyond, type Grid, OPPOSITE_SIDE, zoneOfCell } from './grid.ts';

type Line = readonly Crossing[];

/** The step that sight takes over one side of a cell, if it leaves the zone and meets no wall. */
export type Crossings = (cell: Cell, side: Side) => Crossing | undefined;

export function crossingsOf(grid: Grid, borders: readonly Border[]): Crossings {
  const indexOf = ({ column, row }: Cell, side: Side): number =>
    (row * grid.columns + column) * sides.length + sides.indexOf(side);
  const steps = new Array<Crossing | undefined>(grid.zoneOfCell.length * sides.length);
  for (const { id, zones, edges, gaps, door } of borders) {
    const forth = { border: id, zone: zones[1] };
    const back = { border: id, zone: zones[0] };
    for (const { cell, side } of door === -1 ? gaps : edges) {
      steps[indexOf(cell, side)] = forth;
      steps[indexOf(cellBeyond(cell, side), OPPOSITE_SIDE[side])] = back;
    }
  }
  return (cell, side) => steps[indexOf(cell, side)];
}

function startsWith(line: Line, start: Line): boolean {
  return start.every((step, index) => line[index] === step);
}

/** The straight lines out of a zone's cells, without those that are only the start of another. */
export function traceLines(
  grid: Grid,
  crossings: Crossings,
  cells: readonly Cell[],
  endsIn: (zone: ZoneId) => boolean,
): Line[] {
  const trace = (from: Cell, side: Side): Line => {
    const origin = zoneOfCell(grid, from);
    const line: Crossing[] = [];
    let cell = from;
    for (
      let step = crossings(cell, side);
      step && step.zone !== origin;
      step = crossings(cell, side)
    ) {
      line.push(step);
      if (endsIn(step.zone)) break;
      while (zoneOfCell(grid, cellBeyond(cell, side)) === step.zone) cell = cellBeyond(cell, side);
    }
    return line;
  };

  let lines: Line[] = [];
  for (const cell of cells) {
    for (const side of sides) {
      if (!crossings(cell, side)) continue;
      const line = trace(cell, side);
      if (lines.some((known) => startsWith(known, line))) continue;
      lines = lines.filter((known) => !startsWith(line, known));
      lines.push(line);
    }
  }
  return lines;
}

/** A zone's lines for someone whose sight goes on through any number of rooms. */
export function sightLinesThroughRooms(geometry: Geometry, zone: ZoneId): Line[] {
  const cells = geometry.zones[zone]?.cells ?? [];
  return traceLines(geometry, crossingsOf(geometry, geometry.borders), cells, () => false);
}

/**
 * The zones seen from one, itself first, each with its range. `isOpen` is asked about every
 * border on the way, with a door or without.
 */
export function zonesInSight(
  geometry: Geometry,
  zone: ZoneId,
  isOpen: (border: Border) => boolean,
): Map<ZoneId, number> {
  const from = geometry.zones[zone];
  if (!from) return new Map();
  const ranges = new Map([[zone, 0]]);
  for (const line of from.sightLines) {
    for (const [index, step] of line.entries()) {
      const border = geometry.borders[step.border];
      if (!border || !isOpen(border)) break;
      ranges.set(step.zone, Math.min(index + 1, ranges.get(step.zone) ?? index + 1));
    }
  }
  return ranges;
}
