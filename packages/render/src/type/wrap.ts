import { widthOf } from './measure.ts';
import type { Run } from './runs.ts';

export type Line = Run[];

export function lineWidth(line: Line, size: number): number {
  return line.reduce((sum, { text, style }) => sum + widthOf(text, style, size), 0);
}

/** Breaks at spaces, and inside a word only if it is longer than a whole line. */
export function wrap(runs: readonly Run[], size: number, width: number): Line[] {
  const lines: Line[] = [];
  let line: Line = [];
  for (const word of wordsOf(runs).flatMap((whole) => splitToFit(whole, size, width))) {
    const last = line.at(-1);
    const longer = last ? joined([...line, { text: ' ', style: last.style }, ...word]) : word;
    const isFull = last !== undefined && lineWidth(longer, size) > width;
    if (isFull) lines.push(line);
    line = isFull ? word : longer;
  }
  return line.length > 0 ? [...lines, line] : lines;
}

/** The line with an ellipsis, cut as short as it must be to fit. */
export function withEllipsis(line: Line, size: number, width: number): Line {
  const letters = lettersOf(line);
  const dots: Run = { text: '…', style: line.at(-1)?.style ?? 'regular' };
  while (letters.length > 0 && lineWidth([...letters, dots], size) > width) letters.pop();
  return joined([...letters, dots]);
}

/** A word may change style midway, as when a full stop follows bold text. */
function wordsOf(runs: readonly Run[]): Line[] {
  const words: Line[] = [[]];
  for (const { text, style } of runs) {
    for (const [index, part] of text.split(/[ \t\r\n]+/).entries()) {
      if (index > 0) words.push([]);
      if (part) words.at(-1)?.push({ text: part, style });
    }
  }
  return words.filter((word) => word.length > 0);
}

function splitToFit(word: Line, size: number, width: number): Line[] {
  if (lineWidth(word, size) <= width) return [word];
  const pieces: Line[] = [[]];
  let used = 0;
  for (const letter of lettersOf(word)) {
    const advance = lineWidth([letter], size);
    if (used + advance > width) {
      pieces.push([]);
      used = 0;
    }
    pieces.at(-1)?.push(letter);
    used += advance;
  }
  return pieces.map(joined);
}

function lettersOf(line: Line): Run[] {
  return line.flatMap(({ text, style }) => [...text].map((letter) => ({ text: letter, style })));
}

function joined(runs: readonly Run[]): Line {
  const line: Line = [];
  for (const run of runs) {
    const last = line.at(-1);
    if (last?.style === run.style) last.text += run.text;
    else line.push({ ...run });
  }
  return line;
}
