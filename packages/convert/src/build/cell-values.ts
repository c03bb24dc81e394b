import { readYaml } from '@shamble/schema';

const ALWAYS_TEXT = new Set(['text', 'flavor', 'type', 'set', 'description']);

/** What a cell might mean, the likeliest first. The card's schema picks among them. */
export function readingsOf(key: string, cell: string): unknown[] {
  if (ALWAYS_TEXT.has(key)) return [cell];
  const exact = /^(?:0|[1-9]\d*|[[{].*[\]}])$/s.test(cell)
    ? readYaml(cell).source?.data
    : undefined;
  const readings = [
    exact,
    cell,
    cell.toLowerCase(),
    flagOf(cell),
    numberOf(cell),
    rangeOf(cell),
    cell.split(',').map((item) => item.trim()),
  ];
  return readings.filter((reading) => reading !== undefined);
}

export function flagOf(cell: string): boolean | undefined {
  if (/^(?:true|yes|y|x|1|vrai|oui|wahr)$/i.test(cell)) return true;
  return /^(?:false|no|n|0|faux|non|falsch)$/i.test(cell) ? false : undefined;
}

/** `4+` is an accuracy, and `2.0` a spreadsheet's way with 2. */
function numberOf(cell: string): number | undefined {
  return /^\+?\d+(?:[.,]0+)?\+?$/.test(cell) ? Number.parseInt(cell, 10) : undefined;
}

function rangeOf(cell: string): { min: number; max: number } | undefined {
  const [, min, max = min] = /^(\d)(?:\s*(?:[-–]|to)\s*(\d))?$/.exec(cell) ?? [];
  return min === undefined ? undefined : { min: Number(min), max: Number(max) };
}
