import type { FontStyle } from '../type/measure.ts';

// A drawing is a list of shapes in millimetres, which SVG and PDF both take.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Rectangle extends Box {
  kind: 'rectangle';
  fill: string;
  radius?: number;
}

/** SVG path data, stroked after it is scaled and then moved to `x` and `y`. */
export interface Outline {
  kind: 'outline';
  path: string;
  x: number;
  y: number;
  scale: number;
  stroke: string;
  /** In the path's own units. */
  weight: number;
}

/** It starts at `x`, on the baseline `y`. */
export interface Label {
  kind: 'label';
  text: string;
  x: number;
  y: number;
  size: number;
  style: FontStyle;
  fill: string;
}

export type Shape = Rectangle | Outline | Label;

export function rectangle(box: Box, fill: string, radius = 0): Rectangle {
  return { kind: 'rectangle', ...box, fill, radius };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}
