import type { Feature } from '../feature.ts';
import { drawing } from './drawing.ts';

export const catacombs: Feature = { drawing };
