import { widthOf } from '../type/measure.ts';
import { wrap } from '../type/wrap.ts';

/** Room for a wider font, since a picture's reader may lack ours. */
const SLACK = 1.1;

export function textWidth(text: string, fontSize: number): number {
  return widthOf(text, 'bold', fontSize * SLACK);
}

/** Breaks text into lines of about a width. A word that is longer than a line is split. */
export function wrapText(text: string, fontSize: number, width: number): string[] {
  return wrap([{ text, style: 'bold' }], fontSize * SLACK, width).flatMap(
    ([run]) => run?.text ?? [],
  );
}
