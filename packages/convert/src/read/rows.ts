import Papa from 'papaparse';
import { linesOf, type Origin } from '../listing.ts';

export interface Row extends Origin {
  cells: string[];
  /** It opens a quote that was read as a letter, or that may have been meant as one. */
  strayQuote?: 'kept' | 'suspected';
}

/** How sure it is that a line is a row of its own, and not part of a cell. */
export type RowTest = (cells: readonly string[]) => 'surely' | 'maybe' | undefined;

/** How many lines a quoted cell may span before its opening quote is taken for a stray one. */
const LONGEST_ROW = 100;

/** Rows as spreadsheets quote them. A stray quote spoils no other row: it is read as a letter. */
export function quotedRows(text: string, delimiter: string, isRow?: RowTest): Row[] {
  const lines = text.split('\n');
  const rows: Row[] = [];
  for (let start = 0; start < lines.length; ) {
    const [line, first] = [start + 1, lines[start] ?? ''];
    const { height, cells } = rowAt(lines, start, delimiter);
    const spanned = lines.slice(start, start + height);
    const verdicts = height > 1 ? spanned.map((one) => isRow?.(one.split(delimiter))) : [];
    if (height > 1 && verdicts.every((verdict) => verdict === 'surely')) {
      rows.push({ line, text: first, cells: first.split(delimiter), strayQuote: 'kept' });
      start += 1;
    } else {
      const strayQuote = verdicts.slice(1).some(Boolean) ? 'suspected' : undefined;
      rows.push({ line, text: spanned.join('\n'), cells, strayQuote });
      start += height;
    }
  }
  return rows;
}

/** Rows in which a quote is an ordinary letter, as Lackey writes them. */
export function literalRows(text: string, delimiter: string): Row[] {
  return linesOf(text).map((origin) => ({ ...origin, cells: origin.text.split(delimiter) }));
}

function rowAt(
  all: string[],
  start: number,
  delimiter: string,
): { height: number; cells: string[] } {
  const first = all[start] ?? '';
  const literal = { height: 1, cells: first.split(delimiter) };
  if (!first.includes('"')) return literal;
  const lines = all.slice(start, start + LONGEST_ROW);
  // People type a space after the separator, and then the quote.
  const tidy = (line: string): string => line.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const opensCell = first.startsWith('"') || first.includes(`${delimiter}"`);
  const text = (opensCell ? lines : lines.with(0, tidy(first))).join('\n');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 });
  const [cells] = data;
  if (!cells || errors.length > 0) return literal;
  return { height: cells.join('').split('\n').length, cells };
}
