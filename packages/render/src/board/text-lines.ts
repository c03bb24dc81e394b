// A generous mean for sans-serif type, since the reader's font is not known.
const LETTER_WIDTH = 0.56;

export function textWidth(text: string, fontSize: number): number {
  return text.length * fontSize * LETTER_WIDTH;
}

/** Breaks text into lines of about a width. A word that is longer than a line is split. */
export function wrapText(text: string, fontSize: number, width: number): string[] {
  const most = Math.max(1, Math.floor(width / (fontSize * LETTER_WIDTH)));
  const line = new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{1,${most}}`, 'gu');
  return text.replace(/\s+/g, ' ').trim().match(line) ?? [];
}
