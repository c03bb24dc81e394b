import type { Feature } from '../feature.ts';
import { drawing } from './drawing.ts';
import { narration } from './narration.ts';

export const catacombs = { drawing, narration } satisfies Feature;
