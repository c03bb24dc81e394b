/** Reads `4`, `4x`, `x4`, and `4.0` or `4,00` as a spreadsheet may show it. */
export function parseCount(text: string): number | undefined {
  const digits = /^[x×+]?\s*(\d+)(?:[.,]0{1,2}|\.0{4,})?\s*[x×]?$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function badCount(text: string): string {
  return `"${text.trim()}" is not a number of copies: write a whole number, such as 4`;
}
