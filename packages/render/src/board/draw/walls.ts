import type { Child } from '../../svg/index.ts';
import type { Boundaries } from '../boundaries.ts';
import { isUpright, type Segment } from '../coordinates.ts';
import { INK, SOFT_INK, WHITE } from './palette.ts';
import { line, pathOf } from './shapes.ts';

/** Stripes stop short of corners, where they would run into the next crossing's. */
const CROSSING_INSET = 12.5;

function inset(segment: Segment): Segment {
  const { from, to } = segment;
  const [dx, dy] = isUpright(segment) ? [0, CROSSING_INSET] : [CROSSING_INSET, 0];
  return { from: { x: from.x + dx, y: from.y + dy }, to: { x: to.x - dx, y: to.y - dy } };
}

export function drawBoundaries(boundaries: Partial<Boundaries>): Child {
  const { walls, openings, crossings, limits, rim } = boundaries;
  return [
    crossings && line(pathOf(crossings.map(inset)), WHITE, 15, { 'stroke-dasharray': '7 9' }),
    limits &&
      line(pathOf(limits), '#4d8791', 2, { 'stroke-dasharray': '10 6', 'stroke-dashoffset': -3 }),
    openings && line(pathOf(openings), '#b49b6c', 1),
    rim && line(pathOf(rim), SOFT_INK, 1.5, { 'stroke-linecap': 'square' }),
    walls && line(pathOf(walls), INK, 5, { 'stroke-linecap': 'square' }),
  ];
}
