const MONTHS = 'jan feb mar apr may jun jul aug sep'.split(' ');
const DAY_IN_MS = 86_400_000;
/** A spreadsheet numbers the days, and this is its number for 1 January 1970. */
const EPOCH = 25_569;

/**
 * The range that a spreadsheet took for a day and a month, as it does `1-3`. Which is which does
 * not matter, since the smaller is the nearer.
 */
export function rangeOfDate(cell: string): { min: number; max: number } | undefined {
  const [min, max, extra] = dayAndMonth(cell).sort((a, b) => a - b);
  return min && max && max <= 9 && extra === undefined ? { min, max } : undefined;
}

function dayAndMonth(cell: string): number[] {
  if (/^[3-5]\d{4}$/.test(cell)) {
    const date = new Date((Number(cell) - EPOCH) * DAY_IN_MS);
    return [date.getUTCDate(), date.getUTCMonth() + 1];
  }
  const parts = cell
    .replace(/[ T]00:00.*/, '')
    .split(/[-/., ]+/)
    .filter(Boolean);
  const months = parts.map((part) => MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1);
  if (parts.length !== 3 && !months.some(Boolean)) return [];
  const numbers = parts.map((part, at) => months[at] || Number(part));
  const year = parts.length === 3 ? numbers.findLastIndex((number) => number > 19) : -1;
  return numbers.some(Number.isNaN) ? [] : numbers.filter((_, at) => at !== year);
}
