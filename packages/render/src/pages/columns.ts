import type { Box, Shape } from '../svg/shapes.ts';

/** A line of text, a heading or the like, which can be drawn anywhere. */
export interface Strip {
  height: number;
  /** Left out at the top of a column. */
  spaceAbove?: number;
  /** A column never ends with it. */
  keepsWithNext?: boolean;
  draw(x: number, y: number): Shape[];
}

export interface Columns {
  count: number;
  /** Millimetres between two. */
  gutter: number;
}

export const ONE_COLUMN: Columns = { count: 1, gutter: 0 };
export const TWO_COLUMNS: Columns = { count: 2, gutter: 7 };

/** Strips in their columns. Many arrangements are tried, so nothing is drawn until it is asked for. */
export interface Poured {
  height: number;
  rest: readonly Strip[];
  draw(): Shape[];
}

type Column = { strip: Strip; top: number }[];

export function columnWidth(width: number, { count, gutter }: Columns): number {
  return (width + gutter) / count - gutter;
}

function fill(strips: readonly Strip[], first: number, height: number): Column {
  const column: Column = [];
  let used = 0;
  for (let strip = strips[first]; strip; strip = strips[first + column.length]) {
    const top = column.length === 0 ? 0 : used + (strip.spaceAbove ?? 0);
    used = top + strip.height;
    if (used > height) {
      while (column.at(-1)?.strip.keepsWithNext) column.pop();
      break;
    }
    column.push({ strip, top });
  }
  return column;
}

function fillAll(
  strips: readonly Strip[],
  count: number,
  height: number,
): { filled: Column[]; taken: number } {
  let taken = 0;
  const filled = Array.from({ length: count }, () => {
    const column = fill(strips, taken, height);
    taken += column.length;
    return column;
  });
  return { filled, taken };
}

/** Pours strips into columns. If all fit, the columns are made about equally long. */
export function pour(strips: readonly Strip[], box: Box, columns: Columns): Poured {
  let [short, enough] = [0, box.height];
  while (enough - short > 0.5) {
    const height = (short + enough) / 2;
    if (fillAll(strips, columns.count, height).taken < strips.length) short = height;
    else enough = height;
  }
  const { filled, taken } = fillAll(strips, columns.count, enough);
  const step = columnWidth(box.width, columns) + columns.gutter;
  return {
    height: Math.max(0, ...filled.flat().map(({ strip, top }) => top + strip.height)),
    rest: strips.slice(taken),
    draw: () =>
      filled.flatMap((column, index) =>
        column.flatMap(({ strip, top }) => strip.draw(box.x + index * step, box.y + top)),
      ),
  };
}

/** Pours strips into one box, and then into as many whole pages as they need. */
export function flow(strips: readonly Strip[], first: Box, area: Box, columns: Columns): Poured[] {
  let last = pour(strips, first, columns);
  const pages = [last];
  while (last.rest.length > 0) {
    const { rest } = last;
    last = pour(rest, area, columns);
    // What no page can hold whole takes one by itself.
    if (last.rest.length === rest.length) {
      last = {
        height: area.height,
        rest: rest.slice(1),
        draw: () => rest[0]?.draw(area.x, area.y) ?? [],
      };
    }
    pages.push(last);
  }
  return pages;
}
