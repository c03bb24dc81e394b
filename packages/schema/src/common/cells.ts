import * as z from 'zod';

const CELL_PATTERN = /^([A-Za-z]{1,2})([1-9]\d{0,2})$/;
const LETTERS = 26;
const CODE_OF_A = 65;

/** A square of a grid, counted from 0 at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Reads a spreadsheet address such as `G2`, in either letter case. */
export function parseCell(address: string): Cell | undefined {
  const [, letters, digits] = CELL_PATTERN.exec(address) ?? [];
  if (letters === undefined) return undefined;
  let column = 0;
  for (const letter of letters.toUpperCase()) {
    column = column * LETTERS + letter.charCodeAt(0) - CODE_OF_A + 1;
  }
  return { column: column - 1, row: Number(digits) - 1 };
}

export function makeColumn(column: number): string {
  const last = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? last : makeColumn(Math.floor(column / LETTERS) - 1) + last;
}

export function makeCell({ column, row }: Cell): string {
  return `${makeColumn(column)}${row + 1}`;
}

/** An address on any grid: a tile's own, or the board's. */
export const address = z
  .string()
  .regex(CELL_PATTERN, 'a cell is a column letter and a row number, as in `G2`')
  .toUpperCase();

/** An address on the mission's board. It names the whole zone that holds the cell. */
export const cell = address.meta({ refers: ['cell'] });

export const sides = ['north', 'east', 'south', 'west'] as const;
export const side = z.enum(sides);
export type Side = z.infer<typeof side>;

export const zoneLetter = z.string().regex(/^[A-Za-z]$/, 'a zone is one letter of the grid');
