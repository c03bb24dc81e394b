import { DEFAULT_ROUND_CAP, Simulation } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { GameSession } from '@shamble/play';
import { catalogFor, filesOf } from '@shamble/schema';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sceneAt } from '../view/scene-at.ts';
import { LiveGame } from './live-game.ts';
import { amyAt, smallMission } from './testing.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('a chosen state opens doors, and is part of the saved game', () => {
  const [closed, open] = [amyAt('A1'), amyAt('A1', { openDoors: [0] })];
  for (const game of [closed, open]) game.play({ kind: 'move', to: 'A2' });
  expect([closed.stop.value?.reason, open.stop.value]).toEqual([expect.any(String), undefined]);
  expect(GameSession.resume(open.session.replay()).match.state).toEqual(open.session.match.state);
});

test('rules that set one another off are named, and the game stays as it was', () => {
  const looping = smallMission(`  - title: Echo
    when: { door-opened: any }
    times: always
    then: [{ close: event.token }, { open: event.token }]
`);
  const game = amyAt('A1', {}, looping);
  game.play({ kind: 'open-door', door: 'door.1' });
  expect(game.stop.value?.reason).toMatch(/without end.*Echo/);
  expect(game.session.match.moves).toEqual([]);
});

test('the bot plays one decision or one round, and can be stopped', () => {
  const game = new LiveGame(GameSession.start(smallMission(), '1'));
  game.letBotPlay('decision');
  expect([game.session.match.moves.length, game.isAutoplaying.value]).toEqual([1, false]);
  game.letBotPlay('round');
  vi.runAllTimers();
  expect(game.session.round).toBe(2);
  game.letBotPlay('round');
  game.halt();
  vi.runAllTimers();
  expect(game.session.round).toBe(2);
});

test('left alone, the bot plays the game that a simulation plays', () => {
  const [{ content }] = filesOf(builtInLibrary.get('zombi'), 'setup');
  const subject = {
    content,
    catalog: catalogFor(builtInLibrary, content.uses, 'zombi'),
    seating: {},
  };
  const game = new LiveGame(GameSession.start(subject, 's'));
  game.letBotPlay('game');
  vi.runAllTimers();
  const study = { subject, bot: 'reference', seed: '', roundCap: DEFAULT_ROUND_CAP };
  expect(game.session.match.state.outcome).not.toBeNull();
  expect(game.session.match.state).toEqual(new Simulation(study).replay('s').state);
});

test("the zombies' phase is shown step by step, each on the board as it then was", () => {
  const game = amyAt('A1', { zombies: [{ zombie: 'walker', at: 'H4', count: 1 }] });
  game.play({ kind: 'end-turn' });
  const playback = game.playback.value;
  const atExit = playback.steps.map(({ state }) => {
    const scene = sceneAt(game.session.game, state);
    return scene.table.zombies[scene.zoneAt('H4')].length;
  });
  const moving = playback.steps.findIndex(({ text }) => /Walker moves from H4/.test(text));
  expect(atExit.slice(moving - 1, moving + 1)).toEqual([1, 0]);
  playback.stepBy(1);
  vi.runAllTimers();
  expect(playback.at.value).toBe(1);
  playback.run();
  vi.runAllTimers();
  expect(game.playback.value).toBeUndefined();
});
