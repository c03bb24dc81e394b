import type { Drawing } from '../board/drawing.ts';
import type { Narration } from '../narration/zombicide/texts.ts';

/** What one part of an expansion adds to all that is drawn and written. */
export interface Feature {
  readonly drawing?: Drawing;
  readonly narration?: Narration;
}
