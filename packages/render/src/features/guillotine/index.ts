import type { Feature } from '../feature.ts';
import { drawing } from './drawing.ts';

export const guillotine: Feature = { drawing };
