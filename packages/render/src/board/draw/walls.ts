import type { Child } from '../../svg/index.ts';
import type { Boundaries } from '../boundaries.ts';
import { INK, SOFT_INK, WHITE } from './palette.ts';
import { line, pathOf } from './shapes.ts';

export function drawBoundaries(boundaries: Partial<Boundaries>): Child {
  const { walls, openings, crossings, limits, rim } = boundaries;
  return [
    crossings &&
      line(pathOf(crossings), WHITE, 15, { 'stroke-dasharray': '7 9', 'stroke-dashoffset': -4.5 }),
    limits &&
      line(pathOf(limits), '#4d8791', 2, { 'stroke-dasharray': '10 6', 'stroke-dashoffset': -3 }),
    openings && line(pathOf(openings), '#b49b6c', 1),
    rim && line(pathOf(rim), SOFT_INK, 1.5, { 'stroke-linecap': 'square' }),
    walls && line(pathOf(walls), INK, 5, { 'stroke-linecap': 'square' }),
  ];
}
