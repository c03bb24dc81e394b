import type { Span } from './problem.ts';

/** Counted from 1. Columns are UTF-16 units, as in Monaco, the LSP and SARIF. */
export interface Position {
  line: number;
  column: number;
}

export interface LineIndex {
  positionAt(offset: number): Position;
  offsetAt(position: Position): number;
}

export function createLineIndex(text: string): LineIndex {
  const starts = [0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) {
    starts.push(lineBreak.index + lineBreak[0].length);
  }
  const startOf = (index: number): number => starts[index] ?? text.length;

  return {
    positionAt(offset) {
      let low = 0;
      let high = starts.length - 1;
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (startOf(middle) <= offset) low = middle;
        else high = middle - 1;
      }
      return { line: low + 1, column: Math.min(offset, text.length) - startOf(low) + 1 };
    },
    offsetAt({ line, column }) {
      const start = startOf(Math.max(line, 1) - 1);
      return Math.min(start + Math.max(column, 1) - 1, lineAround(text, start).end);
    },
  };
}

/** The line that holds the offset, without its line break. */
export function lineAround(text: string, offset: number): Span {
  const isBreak = (index: number): boolean => text[index] === '\n' || text[index] === '\r';
  let start = Math.min(offset, text.length);
  let end = start;
  while (start > 0 && !isBreak(start - 1)) start--;
  while (end < text.length && !isBreak(end)) end++;
  return { start, end };
}
