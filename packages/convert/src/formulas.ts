// A spreadsheet runs a cell that starts with = + - or @. An apostrophe in front keeps it text.
// Cells that already start with apostrophes gain one too, so that reading back is exact.
const FORMULA = /^'*\s*[=+\-@]/;
const NUMBER = /^[+-]?\d+$/;
/** Rules text such as "+1 damage", which calls no function and names no other file or program. */
const BONUS = /^[+-][\p{L}\p{N} .,;:/'+-]*$/u;

export function guardCell(cell: string): string {
  return FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
}

/** For files whose own program would show the apostrophe: guards only what could do harm. */
export function guardCellSparingly(cell: string): string {
  return BONUS.test(cell) ? cell : guardCell(cell);
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
