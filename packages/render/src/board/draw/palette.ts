import type { Color } from '@shamble/schema';

export const FONT = "'Source Sans 3', Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

// The picture brings its own paper, so it reads the same on a light page, a dark page and a printer.
export const PAPER = '#faf7f0';
export const INK = '#23262d';
export const SOFT_INK = '#54565e';
export const WHITE = '#ffffff';
export const WOOD = '#a8703a';
export const STEEL = '#8d96a3';
export const HAZARD = '#f6c431';
export const ALARM = '#c62828';
export const SELECTION = '#0b6cff';

export interface Paint {
  readonly fill: string;
  /** What reads well on the fill. */
  readonly ink: string;
}

export const TOKEN_PAINTS: Readonly<Record<Color, Paint>> = {
  red: { fill: ALARM, ink: WHITE },
  blue: { fill: '#1763c6', ink: WHITE },
  green: { fill: '#1b7f43', ink: WHITE },
  white: { fill: WHITE, ink: INK },
  yellow: { fill: HAZARD, ink: INK },
  violet: { fill: '#7b3fbf', ink: WHITE },
};
