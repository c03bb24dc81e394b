import type { CellSide } from '@shamble/engine';
import { type Cell, type Side, sides } from '@shamble/schema';

/** The side of a cell in SVG units. The top left corner of cell A1 is at 0, 0. */
export const CELL_SIZE = 64;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A straight line that runs rightwards or downwards. */
export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

export function boxOfCell({ column, row }: Cell): Box {
  return { x: column * CELL_SIZE, y: row * CELL_SIZE, width: CELL_SIZE, height: CELL_SIZE };
}

export function segmentOfSide({ cell, side }: CellSide): Segment {
  const { x, y } = boxOfCell(cell);
  const right = x + CELL_SIZE;
  const bottom = y + CELL_SIZE;
  return {
    from: { x: side === 'east' ? right : x, y: side === 'south' ? bottom : y },
    to: { x: side === 'west' ? x : right, y: side === 'north' ? y : bottom },
  };
}

/** The cell under a point. It may lie off the board. */
export function cellAtPoint({ x, y }: Point): Cell {
  return { column: Math.floor(x / CELL_SIZE), row: Math.floor(y / CELL_SIZE) };
}

/** The nearest side of the cell under a point, and how far away it is. */
export function sideAtPoint(point: Point): CellSide & { readonly distance: number } {
  const cell = cellAtPoint(point);
  const { x, y } = boxOfCell(cell);
  const distances: Record<Side, number> = {
    north: point.y - y,
    east: x + CELL_SIZE - point.x,
    south: y + CELL_SIZE - point.y,
    west: point.x - x,
  };
  const side = sides.reduce((best, next) => (distances[next] < distances[best] ? next : best));
  return { cell, side, distance: distances[side] };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function middleOf({ from, to }: Segment): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function lengthOf({ from, to }: Segment): number {
  return to.x - from.x + to.y - from.y;
}

export function isUpright({ from, to }: Segment): boolean {
  return from.x === to.x;
}

/** Joins cell sides that continue one another. They must come in reading order. */
export function runsOf(edges: readonly CellSide[]): Segment[] {
  const runs: Segment[] = [];
  for (const next of edges.map(segmentOfSide)) {
    const index = runs.findIndex(
      (run) =>
        isUpright(run) === isUpright(next) && run.to.x === next.from.x && run.to.y === next.from.y,
    );
    const run = runs[index];
    if (run) runs[index] = { from: run.from, to: next.to };
    else runs.push(next);
  }
  return runs;
}
