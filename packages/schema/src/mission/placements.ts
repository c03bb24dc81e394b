import * as z from 'zod';

const PLACEMENT_PATTERN = /^([A-Za-z0-9][A-Za-z0-9_-]*)(?: +(0|90|180|270))?$/;

/** The word for a slot of the grid that holds no tile. */
export const EMPTY_SLOT = 'empty';

export type Turn = 0 | 90 | 180 | 270;

/** A tile face and its clockwise turn. */
export interface Placement {
  readonly face: string;
  readonly turn: Turn;
}

/** Reads `5B 180`. An empty slot, or anything else, gives nothing. */
export function parsePlacement(text: string): Placement | undefined {
  const [, face, turn] = PLACEMENT_PATTERN.exec(text) ?? [];
  if (face === undefined || face.toLowerCase() === EMPTY_SLOT) return undefined;
  return { face, turn: Number(turn ?? 0) as Turn };
}

export function makePlacement(placement: Placement | undefined): string {
  if (!placement) return EMPTY_SLOT;
  return placement.turn === 0 ? placement.face : `${placement.face} ${placement.turn}`;
}

export const placement = z
  .string()
  .regex(
    PLACEMENT_PATTERN,
    'a tile is its face and perhaps a turn of 90, 180 or 270, as in `5B 180`',
  )
  .meta({ refers: ['tile'], keywords: [EMPTY_SLOT] });
