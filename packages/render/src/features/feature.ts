import type { Drawing } from '../board/drawing.ts';
import type { Narration } from '../narration/zombicide/texts.ts';
import type { SheetPart } from '../sentences/sheet/sheet-part.ts';

/** What one part of an expansion adds to all that is drawn and written. */
export interface Feature {
  readonly drawing?: Drawing;
  readonly sheet?: SheetPart;
  readonly narration?: Narration;
}
