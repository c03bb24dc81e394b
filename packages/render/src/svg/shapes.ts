import type { Picture } from '../pictures/picture.ts';
import type { FontStyle } from '../type/measure.ts';
import type { Child } from './element.ts';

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
  /** A hairline around it. */
  stroke?: string;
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

/** It fills its box, and what does not fit is trimmed. */
interface PlacedPicture extends Box {
  kind: 'picture';
  picture: Picture;
}

/** Shapes whose origin is at `x` and `y`. */
interface Group {
  kind: 'group';
  x: number;
  y: number;
  shapes: readonly Shape[];
}

/** The `view` of a drawing in units of its own, scaled to a box. */
interface PlacedDrawing extends Box {
  kind: 'drawing';
  view: Box;
  drawing: Child;
}

export type Shape = Rectangle | Outline | Label | PlacedPicture | Group | PlacedDrawing;

export function moved(shapes: readonly Shape[], { x, y }: { x: number; y: number }): Shape {
  return { kind: 'group', x, y, shapes };
}

/** A box with a hairline around it, and nothing inside. */
export function frame(box: Box, stroke: string, radius = 0): Rectangle {
  return { ...rectangle(box, 'none', radius), stroke };
}

export function rectangle(box: Box, fill: string, radius = 0): Rectangle {
  return { ...box, kind: 'rectangle', fill, radius };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}
