import type { Box, Shape } from '../svg/shapes.ts';

/** A line of text or a heading, which can be drawn anywhere. */
export interface Strip {
  height: number;
  /** Left out at the top of a column. */
  spaceAbove: number;
  /** A column never ends with it. */
  keepsWithNext: boolean;
  draw(x: number, y: number): Shape[];
}

const GUTTER = 7;
const BALANCING_STEP = 2;

export function columnWidthIn(box: Box): number {
  return (box.width - GUTTER) / 2;
}

/** Pours strips into two columns. If all fit, the columns are made about equally long. */
export function pour(strips: readonly Strip[], box: Box): { shapes: Shape[]; rest: Strip[] } {
  let { height } = box;
  while (height > 0 && fillBoth(strips, height - BALANCING_STEP).rest.length === 0) {
    height -= BALANCING_STEP;
  }
  const { columns, rest } = fillBoth(strips, height);
  const shapes = columns.flatMap((column, index) =>
    column.flatMap(({ strip, top }) =>
      strip.draw(box.x + index * (columnWidthIn(box) + GUTTER), box.y + top),
    ),
  );
  return { shapes, rest };
}

type Column = { strip: Strip; top: number }[];

function fillBoth(strips: readonly Strip[], height: number): { columns: Column[]; rest: Strip[] } {
  const left = fill(strips, height);
  const right = fill(strips.slice(left.length), height);
  return { columns: [left, right], rest: strips.slice(left.length + right.length) };
}

function fill(strips: readonly Strip[], height: number): Column {
  const column: Column = [];
  let used = 0;
  for (const strip of strips) {
    const top = column.length === 0 ? 0 : used + strip.spaceAbove;
    used = top + strip.height;
    if (used > height) break;
    column.push({ strip, top });
  }
  while (column.at(-1)?.strip.keepsWithNext) column.pop();
  return column;
}
