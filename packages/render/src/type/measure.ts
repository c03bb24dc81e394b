import { LETTER_WIDTHS } from './letter-widths.ts';

export type FontStyle = keyof typeof LETTER_WIDTHS;

export const FONT_FAMILY = 'Source Sans 3';
export const MM_PER_POINT = 25.4 / 72;

const EM = 1000;
const tables = new Map<FontStyle, Map<string, number>>();

function tableOf(style: FontStyle): Map<string, number> {
  const table =
    tables.get(style) ??
    new Map(
      Object.entries(LETTER_WIDTHS[style]).flatMap(([first, run]) =>
        run
          .split(' ')
          .map((width, at) => [String.fromCodePoint(Number(first) + at), Number(width)]),
      ),
    );
  tables.set(style, table);
  return table;
}

/** The width of a text at a size, in the size's unit. A letter that is not known counts an em. */
export function widthOf(text: string, style: FontStyle, size: number): number {
  const table = tableOf(style);
  let width = 0;
  for (const letter of text) {
    const base = table.get(letter) ?? table.get(letter.normalize('NFD').charAt(0));
    width += base ?? (/\p{M}/u.test(letter) ? 0 : EM);
  }
  return (width * size) / EM;
}
