/** Reads `4`, `4x`, `x4`, and `4.0`, `4,00` or `4.00E+00` as a spreadsheet may show it. */
export function parseCount(text: string): number | undefined {
  const written = text.normalize('NFKC').trim();
  if (/^\d(?:[.,]\d+)?e\+?\d\d?$/i.test(written)) {
    const count = Number(written.replace(',', '.'));
    return Number.isInteger(count) ? count : undefined;
  }
  // Three zeros are left out, since `1.000` may be one or a thousand.
  const digits = /^[x×+]?\s*(\d+)(?:[.,]0{1,2}|\.0{4,})?\s*[x×]?$/i.exec(written)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function badCount(text: string): string {
  return `"${text.trim()}" is not a number of copies: write a whole number, such as 4`;
}
