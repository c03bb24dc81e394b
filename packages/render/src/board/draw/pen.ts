import type { BoardArt } from '../../art/draw.ts';
import type { Language } from '../../languages/language.ts';

/** What all the parts of one drawing of a board share. */
export interface Pen {
  readonly language: Language;
  readonly art: BoardArt;
  /** The smallest type that may be used, in the units of what is being drawn. */
  readonly least: number;
}

/** The pen for something that is drawn at a scale. */
export function scaledPen(pen: Pen, scale: number): Pen {
  return { ...pen, least: pen.least / scale };
}
