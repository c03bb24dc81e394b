import type { Narration } from '../../narration/zombicide/texts.ts';

export const narration = {
  spawnNoun: ({ guillotine }) => (guillotine ? 'Guillotine' : undefined),
} satisfies Narration;
