import { ContentError, compileGame, playOut, resumePlay } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf, parseContent } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { describe, expect, test } from 'vitest';
import { botMoves } from './bot-moves.ts';
import { GameSession } from './game-session.ts';

function subjectOf(pack, seating = {}) {
  const files = ['mission', 'setup'].flatMap((kind) => filesOf(builtInLibrary.get(pack), kind));
  const [{ content }] = files;
  return { content, pack, seating, catalog: catalogFor(builtInLibrary, content.uses, pack) };
}

function played(pack, answers, start) {
  const session = GameSession.start(subjectOf(pack), '7', start);
  while (session.match.state.decision && session.match.moves.length < answers) session.playBot();
  return session;
}

const reopened = (replay) => GameSession.resume(parseContent(savedText(replay)));
const PACKS = ['toxic-city-mall', 'pariz', 'zombi', 'zombie-horde', 'when-zombies-attack'];

test('left alone, the bot plays the game of a simulation', () => {
  const session = played('when-zombies-attack', 0);
  const { engine, referenceBot } = session.game;
  const state = engine.start('7');
  playOut(engine, state, referenceBot('7'));
  Array.from(botMoves(session, 'game'));
  expect(session.match.state).toEqual(state);
});

test("the bot plays a survivor's turn, a round, or its own seats", () => {
  const session = played('toxic-city-mall', 0);
  Array.from(botMoves(session, 'turn'));
  const events = session.stages.flatMap((stage) => stage.events);
  expect(events.filter(({ kind }) => kind === 'turn-ended')).toHaveLength(1);
  Array.from(botMoves(session, 'round'));
  expect(session.round).toBe(2);

  const dice = played('when-zombies-attack', 0, { botSeats: [0, 1] });
  Array.from(botMoves(dice));
  expect([dice.match.state.decision.seat, dice.canUndo]).toEqual([2, false]);
});

test('answers that are wound back lie ahead until another is given', () => {
  const session = played('toxic-city-mall', 12);
  const { state } = session.match;
  session.windTo(4);
  expect(session.ahead).toHaveLength(8);
  expect([session.windTo(12), session.match.state]).toEqual([undefined, state]);
  session.undo();
  const options = session.match.engine.options(session.match.state);
  session.play(options.find(({ kind }) => kind !== session.ahead[0].kind));
  expect(session.ahead).toEqual([]);
});

test("a move's moments show the state at each of its events", () => {
  const session = played('toxic-city-mall', 0);
  Array.from(botMoves(session, 'round'));
  const last = session.stages.length - 1;
  const rounds = session.momentsOf(last).map((state) => session.match.engine.round(state));
  expect(rounds).toHaveLength(session.stages[last].events.length);
  expect([rounds[0], rounds.at(-1)]).toEqual([1, 2]);
});

test('nobody sees a Zombi hand while the screen is passed on', () => {
  const session = played('zombi', 0);
  const { seat } = session.match.state.decision;
  expect([session.viewer, session.nextHolder]).toEqual(['onlooker', seat]);
  session.handTo(seat);
  expect([session.viewer, session.nextHolder]).toEqual([seat, undefined]);
  while (session.match.state.decision.seat === seat) session.playBot();
  expect([session.holder, session.viewer]).toEqual([seat, 'onlooker']);
});

describe.each(PACKS)('a save of %s whose answers no longer lead to it', (pack) => {
  const session = played(pack, 12);
  const replay = session.replay();
  const spoilt = {
    ...replay,
    rounds: replay.rounds.map((round, place) =>
      place === 1 ? { ...round, answers: [{ kind: 'fly' }] } : round,
    ),
  };
  const wholeLog = replay.rounds.flatMap(({ log }) => log);

  test('goes on from its position, and is saved again with its whole log', () => {
    const resumed = reopened(spoilt);
    expect(resumed.match.state).toEqual(session.match.state);
    expect(resumed.notices.at(-1)).toContain('from the position that was saved');
    resumed.playBot();
    const again = reopened(resumed.replay());
    expect([again.notices, again.match.state]).toEqual([[], resumed.match.state]);
    expect(again.earlierLog).toEqual(wholeLog);
  });

  test.each([undefined, '{', replay.position])(
    'without a sound position, goes on from the last round that agrees (%#)',
    (position) => {
      const resumed = reopened({ ...spoilt, position: position?.replace('"world"', '"earth"') });
      expect([resumed.hasParted, resumed.match.moves.length]).toEqual([true, 0]);
      const again = reopened(resumed.replay());
      expect([...again.log('onlooker').map(({ text }) => text), ...again.abandonedLog]).toEqual(
        wholeLog,
      );
    },
  );
});

test('a correction of a rule leaves a saved game where it stood', () => {
  const session = played('when-zombies-attack', 12);
  const { content, catalog } = session.subject;
  const { engine } = compileGame(
    { ...content, faces: { hungry: 1, wandering: 1, dead: 4 } },
    catalog,
  );
  const { match, divergence } = resumePlay(engine, session.record());
  expect([divergence.isAtPosition, match.state]).toEqual([true, session.match.state]);
});

test('a save whose mission is gone is refused with the cause', () => {
  const replay = played('zombi', 1).replay();
  expect(() => GameSession.resume({ ...replay, of: { ...replay.of, id: 'gone' } })).toThrow(
    ContentError,
  );
});
