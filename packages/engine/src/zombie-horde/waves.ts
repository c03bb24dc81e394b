import type { HordeSetup } from '@shamble/schema';

export type HordeWave = NonNullable<HordeSetup['waves']>[number];

/** By the number of rounds that are over. */
const PRINTED_WAVES: readonly HordeWave[] = [
  { from: 5, cards: 1 },
  { from: 7, cards: 2 },
  { from: 11, cards: 3 },
  { from: 21, cards: 4 },
];

export function countsCompletedRounds({ waves, 'count-rounds': count }: HordeSetup): boolean {
  return count ? count === 'completed' : !waves;
}

/** A set-up's waves in order, each from the round in which it is first played. */
export function hordeWaves(setup: HordeSetup): HordeWave[] {
  const delay = countsCompletedRounds(setup) ? 1 : 0;
  return (setup.waves ?? PRINTED_WAVES)
    .map(({ from, cards }) => ({ from: from + delay, cards }))
    .sort((a, b) => a.from - b.from);
}
