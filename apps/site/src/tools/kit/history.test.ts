import { readFileSync } from 'node:fs';
import { diceNarrator, hordeNarrator } from '@shamble/render';
import { describe, expect, test } from 'vitest';
import { campaignSlot } from '../campaign/saved.ts';
import { clockSlot } from '../clock/saved.ts';
import { diceGame, diceSlot } from '../dice/saved.ts';
import { hordeGame, hordeSlot } from '../horde/saved.ts';
import { oddsSlot } from '../odds/saved.ts';
import { spawnSlot } from '../spawn/saved.ts';
import { historyText, over, readHistory, undone } from './history.ts';
import { resumeGame } from './session.tsx';

/** The samples are what players have on their phones: add new ones, and never change these. */
const textOf = (name) => readFileSync(new URL(`samples/${name}.v1.json`, import.meta.url), 'utf8');

function sample(slot, name = slot.name) {
  const { history, damage } = readHistory(slot, textOf(name));
  expect(damage).toBeUndefined();
  expect(readHistory(slot, historyText(slot, history))).toEqual({ history });
  return history.present;
}

const diceSession = ({ setup, game }) => resumeGame(diceGame(setup), diceNarrator(), game);
const hordeSession = ({ game }) =>
  resumeGame(hordeGame(game.setup, game.deck), hordeNarrator(), game.recording);

describe('version 1 still opens', () => {
  test('the sheets and decks', () => {
    expect(sample(clockSlot)).toEqual({ hour: 18, round: 7 });
    expect(sample(oddsSlot).plan).toMatchObject({ weapon: 'pistol-r51', light: 'night' });
    expect(sample(spawnSlot).deck.drawn).toMatchObject([{ card: 35, arrived: 'patient-zero' }]);
    expect(sample(campaignSlot).progress.team[0]).toMatchObject({ cxp: 2, kept: ['saber'] });
  });

  test('a campaign, with its spent Bonus Actions and its open interlude', () => {
    const saved = JSON.parse(textOf('campaign'));
    Object.assign(saved.present, { spent: { fred: 1 }, reading: { title: '', passages: [] } });
    const { present } = readHistory(campaignSlot, JSON.stringify(saved)).history;
    expect([present.progress['at-table'].spent, present.isReading]).toEqual([{ fred: 1 }, true]);
  });

  test('a dice game, with the same roll', () => {
    const { events } = diceSession(sample(diceSlot)).match.moves[0];
    expect(events).toMatchObject([{ kind: 'rolled', hungry: 4, wandering: 3, dead: 1 }]);
  });

  test('a Horde game, at the same card', () => {
    const { decision, world } = hordeSession(sample(hordeSlot)).match.state;
    expect(decision.kind).toBe('by-hand');
    expect(world.survivors.map(({ life }) => life)).toEqual([20, 15]);
  });

  test("a Horde game keeps its waves, and the next game has today's", () => {
    const { game, setup } = sample(hordeSlot);
    expect([game.setup['count-rounds'], setup['count-rounds']]).toEqual(['current', undefined]);
  });
});

test.each([
  ['{"version":1,"pre', 'It is damaged or cut off.'],
  ['null', 'It is damaged or cut off.'],
  ['{"version":1,"present":{"hour":99,"round":1},"past":[]}', 'It is damaged.'],
  ['{"version":3}', 'It was saved by a newer version of Shamble.'],
  ['{"version":2,"tool":"dice"}', 'It belongs to the dice tool.'],
])('%s is reported', (text, reason) => {
  expect(readHistory(clockSlot, text).damage).toBe(reason);
});

test('a damaged step costs only that step', () => {
  const [noon, one] = [12, 13].map((hour) => ({ hour, round: 1 }));
  const read = (present, past) => readHistory(clockSlot, historyText(clockSlot, { present, past }));
  expect(read(one, [noon, { hour: 'x' }])).toEqual({ history: { present: one, past: [noon] } });
  expect(undone(read(null, [noon, one]).history).present).toEqual(one);
});

test('a change that another tab made in the same instant is one Undo away', () => {
  const [mine, theirs] = [13, 11].map((hour) => ({ present: { hour, round: 1 }, past: [] }));
  const merged = over(clockSlot, mine, historyText(clockSlot, theirs));
  expect([merged.present.hour, undone(merged).present.hour]).toEqual([13, 11]);
});

test('an old game goes on from the last answer that fits, with a notice', () => {
  const { setup, game } = sample(diceSlot);
  const rounds = [...game.rounds, { round: 2, answers: [{ kind: 'rescue' }], hash: '', log: [] }];
  const session = diceSession({ setup, game: { ...game, rounds } });
  expect(session.match.moves).toHaveLength(1);
  expect(session.notices.join(' ')).toMatch(/from round 1 on.*Pass the Wandering/);
  expect(session.abandonedLog).toEqual(['rescue']);
});
