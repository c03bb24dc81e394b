import { columnName, type Geometry, rowName } from '@shamble/engine';
import { type Child, element, rounded } from '../../svg/index.ts';
import { CELL_SIZE } from '../coordinates.ts';
import { wrapText } from '../text-lines.ts';
import { HAZARD, INK, SOFT_INK } from './palette.ts';
import { lettering, line } from './shapes.ts';

export const MARGIN = 30;
const NOTICE_SIZE = 13;
const NOTICE_LINE = 17;

/** Column letters and row numbers on all four sides, with a longer tick where tiles meet. */
export function drawCoordinates(geometry: Geometry, size = 12): Child {
  const away = size * 1.35;
  const gap = rounded(size / 2);
  const { columns, rows, cellsPerTile } = geometry;
  const middle = (index: number): number => (index + 0.5) * CELL_SIZE;
  const tick = (index: number): number => rounded(size * (index % cellsPerTile === 0 ? 1.4 : 0.4));
  const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const right = columns * CELL_SIZE;
  const bottom = rows * CELL_SIZE;
  const ticks = [
    ...upTo(columns + 1).map(
      (at) =>
        `M${at * CELL_SIZE} -${gap}v-${tick(at)}M${at * CELL_SIZE} ${bottom + gap}v${tick(at)}`,
    ),
    ...upTo(rows + 1).map(
      (at) =>
        `M-${gap} ${at * CELL_SIZE}h-${tick(at)}M${right + gap} ${at * CELL_SIZE}h${tick(at)}`,
    ),
  ];
  return [
    line(ticks.join(''), SOFT_INK, 1),
    upTo(columns).map((at) =>
      [-away, bottom + away].map((y) =>
        lettering(columnName(geometry, at), size, SOFT_INK, y, { x: middle(at) }),
      ),
    ),
    upTo(rows).map((at) =>
      [-away, right + away].map((x) =>
        lettering(rowName(geometry, at), size, SOFT_INK, middle(at), { x }),
      ),
    ),
  ];
}

/** A banner that says what is invented. */
export function drawNotice(text: string, width: number): { drawing: Child; height: number } {
  const lines = wrapText(text, NOTICE_SIZE, width - MARGIN);
  const height = lines.length * NOTICE_LINE + 10;
  const drawing = [
    element('rect', { width, height, rx: 5, fill: HAZARD, stroke: INK, 'stroke-dasharray': '6 3' }),
    lines.map((words, index) =>
      lettering(words, NOTICE_SIZE, INK, 5 + (index + 0.5) * NOTICE_LINE, { x: width / 2 }),
    ),
  ];
  return { drawing, height: height + 8 };
}
