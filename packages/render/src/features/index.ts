import { catacombs } from './catacombs/index.ts';
import type { Feature } from './feature.ts';
import { guillotine } from './guillotine/index.ts';

export const features: readonly Feature[] = [catacombs, guillotine];
