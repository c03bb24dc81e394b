import { builtInLibrary, ruleLink } from '@shamble/packs';
import { catalogFor, contentsOf } from '@shamble/schema';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkConformance, playOut } from '../kernel/index.ts';
import { compileDice } from './compile.ts';

const packs = ['when-zombies-attack'];
const catalog = catalogFor(builtInLibrary, packs);
const setups = contentsOf(catalog.packs, 'setup');

test.each(setups)('$id keeps the contract, and cites rules that exist', (setup) => {
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 4 }),
    fc.boolean(),
    (seed, players, isRandom) => {
      const game = compileDice(setup, catalog, { players });
      const bot = isRandom ? undefined : game.referenceBot(`${seed}`);
      const { faults, rules } = checkConformance(game.engine, `${seed}`, { bot, sampling: 3 });
      expect(faults).toEqual([]);
      expect([...rules].filter((rule) => !ruleLink(rule, packs))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 20 });
});

/** The chance to win, from the rulebook alone: value iteration over every roll of every position. */
function exactLastStand() {
  const factorial = [1, 1, 2, 6, 24];
  const value = Array.from({ length: 5 }, (_, mob) => new Array(5).fill(mob === 0 ? 1 : 0));
  const afterOutbreak = (mob, zone) => {
    if (zone > 0) return value[mob + zone][0];
    return mob < 4 ? value[mob + 1][0] : 0;
  };
  const afterRoll = (mob, zone) => {
    let sum = 2 ** -mob * afterOutbreak(mob, zone);
    for (let hungry = 0; hungry < mob; hungry++) {
      for (let wandering = 0; hungry + wandering <= mob; wandering++) {
        const dead = mob - hungry - wandering;
        const orders =
          factorial[mob] / (factorial[hungry] * factorial[wandering] * factorial[dead]);
        sum +=
          ((orders * 3 ** hungry * 2 ** wandering) / 6 ** mob) * value[hungry][zone + wandering];
      }
    }
    return sum;
  };
  for (let sweep = 0; sweep < 500; sweep++) {
    for (let mob = 1; mob <= 4; mob++) {
      for (let zone = 0; mob + zone <= 4; zone++) value[mob][zone] = afterRoll(mob, zone);
    }
  }
  return value[4][0];
}

test('Last Stand is won as often as the exact calculation says', () => {
  const { engine, referenceBot } = compileDice(
    setups.find(({ id }) => id === 'last-stand'),
    catalog,
  );
  const games = 20_000;
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const state = engine.start(`${seed}`);
    playOut(engine, state, referenceBot(`${seed}`));
    if (state.outcome.result === 'won') wins++;
  }
  const exact = exactLastStand();
  const standardError = Math.sqrt((exact * (1 - exact)) / games);
  expect(Math.abs(wins / games - exact)).toBeLessThan(3 * standardError);
});
