import { DEFAULT_ROUND_CAP, Simulation } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf } from '@shamble/schema';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isAutoplaying, letBotPlay, stopAutoplay } from './autoplay.ts';
import { Playtest } from './playtest.ts';
import { fromReplayText, fromSnapshotText, replayText, snapshotText } from './saved-game.ts';
import { usualTerms } from './terms.ts';
import { amyAt, smallMission } from './testing.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function standardOf(pack, id = 'standard') {
  const { content } = filesOf(builtInLibrary.get(pack), 'setup').find(
    (file) => file.content.id === id,
  );
  return { content, catalog: catalogFor(builtInLibrary, content.uses, pack), pack, seating: {} };
}

test('moves that were taken back stay ahead until another is played', () => {
  const game = amyAt('A1');
  for (const to of ['B1', 'D1']) game.play({ kind: 'move', to });
  const reached = game.match.state;
  game.windTo(0);
  game.windTo(2);
  expect(game.match.state).toEqual(reached);
  game.takeBack();
  expect(game.ahead.value).toEqual([{ kind: 'move', to: 'D1' }]);
  game.play({ kind: 'move', to: 'A1' });
  expect(game.ahead.value).toEqual([]);
});

test('a chosen state opens doors, and is part of the saved game', () => {
  expect(amyAt('A1').play({ kind: 'move', to: 'A2' })).toBe(false);
  const game = amyAt('A1', { openDoors: [0] });
  expect(game.play({ kind: 'move', to: 'A2' })).toBe(true);
  for (const { playtest, warnings } of [
    fromReplayText(replayText(game)),
    fromSnapshotText(snapshotText(game)),
  ]) {
    expect(warnings).toEqual([]);
    expect(playtest.match.state).toEqual(game.match.state);
  }
});

test('a file that is no saved game is refused by name', () => {
  expect(() => fromReplayText('format: 1\nkind: pack\nid: a\ntitle: A\n')).toThrow(
    'It is a pack file',
  );
});

test('rules that set one another off are named, and the game stays as it was', () => {
  const looping = smallMission(`  - title: Echo
    when: { door-opened: any }
    times: always
    then: [{ close: event.token }, { open: event.token }]
`);
  const game = amyAt('A1', {}, looping);
  expect(game.play({ kind: 'open-door', door: 'door.1' })).toBe(false);
  expect(game.objection.value?.reason).toMatch(/without end.*Echo/);
  expect(game.match.moves).toEqual([]);
});

test('the bot plays one decision, one turn or one round, and can be stopped', () => {
  const file = smallMission();
  const game = Playtest.start(file, { ...usualTerms(file), seed: '1' });
  const turnsEnded = () =>
    game.match.moves.flatMap(({ events }) => events).filter(({ kind }) => kind === 'turn-ended')
      .length;
  letBotPlay(game, 'decision');
  expect([game.match.moves.length, isAutoplaying.value]).toEqual([1, false]);
  letBotPlay(game, 'turn');
  vi.runAllTimers();
  expect(turnsEnded()).toBe(1);
  letBotPlay(game, 'round');
  vi.runAllTimers();
  expect([turnsEnded(), game.round]).toEqual([6, 2]);
  letBotPlay(game, 'round');
  stopAutoplay();
  vi.runAllTimers();
  expect(game.round).toBe(2);
});

test.each([['zombi'], ['zombie-horde'], ['when-zombies-attack', 'classic']])(
  'left alone, the bot plays the game of %s that a simulation plays',
  (...names) => {
    const subject = standardOf(...names);
    const game = Playtest.start(subject, { ...usualTerms(subject), seed: 's' });
    letBotPlay(game, 'game');
    vi.runAllTimers();
    const simulation = new Simulation({
      subject,
      bot: 'reference',
      seed: '',
      roundCap: DEFAULT_ROUND_CAP,
    });
    expect(game.match.state.outcome).not.toBeNull();
    expect(game.match.state).toEqual(simulation.replay('s').state);
  },
);

test("taking back skips the moves of the bot's own seats", () => {
  const subject = standardOf('zombi');
  const game = Playtest.start(subject, { ...usualTerms(subject), seed: 's' });
  letBotPlay(game);
  vi.runAllTimers();
  expect([game.match.state.decision?.seat, game.hasProgress]).toEqual([1, false]);
  letBotPlay(game, 'round');
  vi.runAllTimers();
  game.takeBack();
  expect(game.match.state.decision?.seat).toBe(1);
});
