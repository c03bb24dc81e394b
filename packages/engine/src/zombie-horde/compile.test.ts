import { builtInLibrary, ruleLink } from '@shamble/packs';
import { catalogFor, contentsOf } from '@shamble/schema';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chance, checkConformance, playOut, randomBot } from '../kernel/index.ts';
import { compileHorde, hordeDeckFor } from './compile.ts';
import { hordeModelNote } from './model.ts';

const packs = ['zombie-horde'];
const catalog = catalogFor(builtInLibrary, packs);
const setups = contentsOf(catalog.packs, 'setup');
const standard = setups.find(({ id }) => id === 'standard');
const deck = hordeDeckFor(standard, catalog);
const namesOnly = {
  ...deck,
  cards: deck.cards.map(({ name, count, token }) => ({ name, count, token })),
};

/** Purely random reports end a game before the Horde stirs, so this mixes a few into the model's. */
function meddler(game, seed) {
  const chance = Chance.fromSeed(seed);
  const model = game.referenceBot(seed);
  return {
    choose(situation) {
      const { kind } = situation.decision;
      if (kind === 'amount') return chance.pick('bot', situation.options.slice(0, 3));
      const mild = situation.options.filter((option) => option.kind !== 'eliminate');
      return chance.below('bot', 3) === 0 ? chance.pick('bot', mild) : model.choose(situation);
    },
  };
}

test.each(setups)(
  '$id keeps the contract, and cites rules that exist',
  (setup) => {
    const bots = fc.constantFrom(
      meddler,
      (game, seed) => game.referenceBot(seed),
      (_, seed) => randomBot(seed),
    );
    const decks = fc.constantFrom(deck, namesOnly);
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 5 }),
      bots,
      decks,
      (seed, players, botFor, cards) => {
        const game = compileHorde(setup, catalog, { players }, cards);
        const { faults, rules } = checkConformance(game.engine, `${seed}`, {
          bot: botFor(game, `${seed}`),
          sampling: 25,
        });
        expect(faults).toEqual([]);
        expect([...rules].filter((rule) => !ruleLink(rule, packs))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 10 });
  },
  30_000,
);

function results(setup, botFor, games) {
  const game = compileHorde(setup, catalog);
  return Array.from({ length: games }, (_, seed) => {
    const state = game.engine.start(`${seed}`);
    playOut(game.engine, state, botFor(game, `${seed}`));
    return state.outcome?.result;
  });
}

test('random play ends', () => {
  expect(results(standard, (_, seed) => randomBot(seed), 10)).not.toContain(undefined);
});

test('the model follows the set-up, and its note says so', () => {
  const withModel = (keys) => ({ ...standard, model: { ...standard.model, ...keys } });
  const outcomes = (keys) =>
    new Set(results(withModel(keys), (game, seed) => game.referenceBot(seed), 5));
  expect(outcomes({ damage: 25 })).toEqual(new Set(['won']));
  expect(outcomes({ damage: 0, growth: 0, blockers: 0, removal: 0 })).toEqual(new Set(['lost']));
  const deck = {
    cards: [
      { name: 'Stranger', count: 2 },
      { name: 'Bog', count: 1, type: 'Land' },
    ],
  };
  expect(hordeModelNote(withModel({ damage: 25 }), deck)).toMatch(
    /each deals 25 damage.* 1 card name: .* 2\/2 creatures/,
  );
});

test('our Horde has 100 cards, 60 of them tokens, and all execute', () => {
  const size = (cards) => cards.reduce((sum, { count }) => sum + count, 0);
  expect([size(deck.cards), size(deck.cards.filter(({ token }) => token))]).toEqual([100, 60]);
  expect(compileHorde(standard, catalog).engine.rules.unenforced).toEqual([]);
});

test('what cannot be played is refused with its cause', () => {
  const sideboard = { ...deck, cards: [{ name: 'Spare', count: { sideboard: 3 } }] };
  expect(() => compileHorde(standard, catalog, {}, sideboard)).toThrow('main pile');
  expect(() => compileHorde(standard, catalog, { players: 11 })).toThrow('1 to 10 players');
  expect(() => compileHorde({ ...standard, deck: 'lost' }, catalog)).toThrow('called `lost`');
});

test('the model of a Lich keeps the peace among brothers', () => {
  const game = compileHorde(
    { ...standard, modes: ['secret-lich', 'brothers-til-death'] },
    catalog,
    {},
  );
  for (const seed of ['1', '2', '3', '4', '5']) {
    const bot = game.referenceBot(seed);
    const { faults } = checkConformance(game.engine, seed, { bot, sampling: 1, roundCap: 5 });
    expect(faults).toEqual([]);
  }
});
