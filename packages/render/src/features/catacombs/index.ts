import type { Feature } from '../feature.ts';
import { drawing } from './drawing.ts';
import { narration } from './narration.ts';
import { sheet } from './sheet.ts';

export const catacombs = { drawing, sheet, narration } satisfies Feature;
