import { describe, expect, it } from 'vitest';
import { Chance, nextBits, seedChance } from './chance.ts';

describe('chance', () => {
  it('gives the published outputs of xoshiro128** for the state 1, 2, 3, 4', () => {
    const stream = [1, 2, 3, 4];
    expect(Array.from({ length: 8 }, () => nextBits(stream))).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849,
    ]);
  });

  it('keeps a shuffle the same however many dice were rolled before it', () => {
    const [quiet, busy] = [Chance.fromSeed('a'), Chance.fromSeed('a')];
    busy.rollMany(5);
    const deck = [...'abcdefghij'];
    expect(busy.shuffled('deck', deck)).toEqual(quiet.shuffled('deck', deck));
  });

  it('rolls a fair first die over neighbouring seeds', () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let seed = 0; seed < 6000; seed++) counts[Chance.fromSeed(`${seed}`).roll() - 1]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile for five degrees of freedom.
    expect(chiSquared).toBeLessThan(20.52);
  });

  it('plays scripted dice, and fails when they run out', () => {
    const chance = new Chance(seedChance('a', [6, 1]));
    expect(chance.rollMany(2)).toEqual([6, 1]);
    expect(() => chance.roll()).toThrow('More dice');
  });
});
