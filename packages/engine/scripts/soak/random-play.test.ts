import { expect, it } from 'vitest';
import { playAtRandom } from './random-play.ts';
import { GAME_NAMES } from './variants.ts';

it.each(GAME_NAMES)(
  '%s keeps the contract with its optional rules mixed',
  { timeout: 60_000 },
  (game) => {
    const { faults, games } = playAtRandom(game, 'ci', 3000);
    expect(faults).toEqual([]);
    expect(games).toBeGreaterThan(3);
  },
);
