import Papa from 'papaparse';
import { linesOf, type Origin } from '../listing.ts';

export interface Row extends Origin {
  cells: string[];
}

/** How many lines a quoted cell may span before its opening quote is taken for a stray one. */
const LONGEST_ROW = 100;

/** Rows as spreadsheets quote them. A stray quote spoils no other row: it is read as a letter. */
export function quotedRows(text: string, delimiter: string): Row[] {
  const lines = text.split('\n');
  const rows: Row[] = [];
  for (let start = 0; start < lines.length; ) {
    const { height, cells } = rowAt(lines.slice(start, start + LONGEST_ROW), delimiter);
    rows.push({ line: start + 1, text: lines.slice(start, start + height).join('\n'), cells });
    start += height;
  }
  return rows;
}

/** Rows in which a quote is an ordinary letter, as Lackey writes them. */
export function literalRows(text: string, delimiter: string): Row[] {
  return linesOf(text).map((origin) => ({ ...origin, cells: origin.text.split(delimiter) }));
}

function rowAt(lines: string[], delimiter: string): { height: number; cells: string[] } {
  const [first = ''] = lines;
  const literal = { height: 1, cells: first.split(delimiter) };
  if (!first.includes('"')) return literal;
  // People type a space after the separator, and then the quote.
  const tidy = (line: string): string => line.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const opensCell = first.startsWith('"') || first.includes(`${delimiter}"`);
  const text = (opensCell ? lines : lines.with(0, tidy(first))).join('\n');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 });
  const [cells] = data;
  if (!cells || errors.length > 0) return literal;
  return { height: cells.join('').split('\n').length, cells };
}
