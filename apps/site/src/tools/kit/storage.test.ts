import { readFileSync } from 'node:fs';
import { compileHorde } from '@shamble/engine';
import { catalogFor } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { campaignSlot } from '../campaign/saved.ts';
import { clockSlot } from '../clock/saved.ts';
import { diceEngine, diceSlot } from '../dice/saved.ts';
import { hordeSlot } from '../horde/saved.ts';
import { oddsSlot } from '../odds/saved.ts';
import { spawnSlot } from '../spawn/saved.ts';
import { matchOf, withStep } from './saved-game.ts';
import { advanced, freshHistory, load, save, undone } from './storage.ts';

const holding = (text) => () => ({ getItem: () => text });
const refusing = (name) => () => {
  throw new DOMException('No', name);
};

/** The samples are what players have on their phones: add new ones, and never change these. */
function sample(slot) {
  const text = readFileSync(new URL(`samples/${slot.name}.v1.json`, import.meta.url), 'utf8');
  const { history, trouble } = load(slot, holding(text));
  expect(trouble).toBeUndefined();
  return history.present;
}

describe('version 1 still opens', () => {
  test('the sheets and decks', () => {
    expect(sample(clockSlot)).toEqual({ hour: 18, round: 7 });
    expect(sample(oddsSlot).plan).toMatchObject({ weapon: 'pistol-r51', light: 'night' });
    expect(sample(spawnSlot).deck.drawn).toMatchObject([{ card: 35, arrived: 'patient-zero' }]);
    expect(sample(campaignSlot).progress.team[0]).toMatchObject({ cxp: 2, kept: ['saber'] });
  });

  test('a dice game, with the same roll', () => {
    const { setup, game } = sample(diceSlot);
    const { events } = matchOf(diceEngine(setup), game).moves[0];
    expect(events).toMatchObject([{ kind: 'rolled', hungry: 4, wandering: 3, dead: 1 }]);
  });

  test('a Horde game, at the same card', () => {
    const { setup, game } = sample(hordeSlot);
    const { engine } = compileHorde(setup, catalogFor(new Map(), []), {}, game.deck);
    const { decision, world } = matchOf(engine, game).state;
    expect(decision.kind).toBe('by-hand');
    expect(world.survivors.map(({ life }) => life)).toEqual([20, 15]);
  });
});

test.each([
  ['{"version":1,"pre', 'It is damaged.'],
  ['null', 'It is damaged.'],
  ['{"version":1,"present":{"hour":99,"round":1},"past":[]}', 'It is damaged.'],
  ['{"version":2}', 'It was saved by a newer version of Shamble.'],
])('%s is reported, with its text', (text, reason) => {
  expect(load(clockSlot, holding(text)).trouble).toEqual({ kind: 'unreadable', reason, text });
});

test('a blocked store is told from a full one', () => {
  const history = freshHistory(clockSlot);
  expect(load(clockSlot, refusing('SecurityError'))).toEqual({
    history,
    trouble: { kind: 'blocked' },
  });
  expect(save(clockSlot, history, refusing('SecurityError'))).toEqual({ kind: 'blocked' });
  expect(save(clockSlot, history, refusing('QuotaExceededError'))).toEqual({ kind: 'full' });
});

test('undo brings back a game that was left, and then takes back its steps', () => {
  const playing = sample(diceSlot);
  const left = advanced({ present: playing, past: [] }, { ...playing, game: undefined });
  const back = undone(diceSlot, left);
  expect(back.present).toEqual(playing);
  expect(undone(diceSlot, back).present.game.steps).toEqual([]);
  expect(undone(diceSlot, undone(diceSlot, back))).toBeUndefined();
});

test('a game that no longer plays says why', () => {
  const { setup, game } = sample(diceSlot);
  const engine = diceEngine(setup);
  expect(() => matchOf(engine, { ...game, rules: 0 })).toThrow('The rules have changed');
  expect(() => matchOf(engine, withStep(game, [{ kind: 'rescue' }]))).toThrow('Pass the Wandering');
  expect(matchOf(engine, game).moves).toHaveLength(1);
});
