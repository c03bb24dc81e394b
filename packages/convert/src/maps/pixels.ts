// Between the pixels of the editors' pictures and the cells of our tiles.
import type { CellSide } from '@shamble/engine';
import type { Point } from '@shamble/render';
import type { Cell } from '@shamble/schema';
import { TILE_PIXELS } from './picture-map.ts';

/** A straight line or a box, by its top left and bottom right ends. */
interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A slot of the board, and where its picture's top left corner lies. */
export interface Spot extends Point {
  readonly slot: Cell;
}

/** The printed borders do not lie at even steps: the outer zones are wider. */
const CUTS = { thirds: [0, 75, 175, 250], quarters: [0, 75, 125, 175, 250] };

/** Where a line of the grid lies on a tile. A finer grid halves the cells. */
function cutAt(line: number, size: number): number {
  const cuts = size % 3 === 0 ? CUTS.thirds : CUTS.quarters;
  const exact = (line * (cuts.length - 1)) / size;
  const [before = 0, after = TILE_PIXELS] = cuts.slice(Math.floor(exact));
  return before + (after - before) * (exact % 1);
}

/** How far a point is from a box or a line. */
export function distanceTo({ from, to }: Segment, { x, y }: Point): number {
  return Math.hypot(Math.max(from.x - x, 0, x - to.x), Math.max(from.y - y, 0, y - to.y));
}

export const middleOf = ({ from, to }: Segment): Point => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
});

export const boxOfTile = ({ x, y }: Point): Segment => ({
  from: { x, y },
  to: { x: x + TILE_PIXELS, y: y + TILE_PIXELS },
});

/** The tiles of a board as they lie in a map, which need not be quite on a grid. */
export class PixelBoard {
  readonly #spots: readonly Spot[];
  readonly #size: number;

  /** `size` is the cells along a tile's side. */
  constructor(spots: readonly Spot[], size: number) {
    this.#spots = spots;
    this.#size = size;
  }

  /** The cell under a point, or the nearest one within reach. */
  cellNear(point: Point, reach: number): Cell | undefined {
    const gap = (spot: Spot): number => distanceTo(boxOfTile(spot), point);
    const [spot] = this.#spots.filter((own) => gap(own) <= reach).sort((a, b) => gap(a) - gap(b));
    if (!spot) return undefined;
    const size = this.#size;
    const along = (pixels: number): number =>
      Array.from({ length: size - 1 }, (_, line) => cutAt(line + 1, size)).filter(
        (cut) => cut <= pixels,
      ).length;
    return {
      column: spot.slot.column * size + along(point.x - spot.x),
      row: spot.slot.row * size + along(point.y - spot.y),
    };
  }

  /** Its top left and bottom right corners. */
  boxOf({ column, row }: Cell): Segment {
    const size = this.#size;
    const { x = 0, y = 0 } =
      this.#spots.find(
        ({ slot }) =>
          slot.column === Math.floor(column / size) && slot.row === Math.floor(row / size),
      ) ?? {};
    const corner = (more: number): Point => ({
      x: x + cutAt((column % size) + more, size),
      y: y + cutAt((row % size) + more, size),
    });
    return { from: corner(0), to: corner(1) };
  }

  lineOf({ cell, side }: CellSide): Segment {
    const { from, to } = this.boxOf(cell);
    return {
      from: { x: side === 'east' ? to.x : from.x, y: side === 'south' ? to.y : from.y },
      to: { x: side === 'west' ? from.x : to.x, y: side === 'north' ? from.y : to.y },
    };
  }
}
