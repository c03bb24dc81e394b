import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf, limits, parseContent, withPacks } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { describe, expect, test } from 'vitest';
import { compileGame } from '../games.ts';
import { askBot, randomBot } from '../kernel/bot.ts';
import { Match } from '../kernel/match.ts';
import { openReplay, recordReplay, type Subject } from './replay.ts';

const MISSION = `format: 1
kind: mission
id: alley
title: Alley
uses: [zombicide-1e]
survivors: { min: 2, max: 2 }
board:
  faces: [{ id: X1, grid: [abcd, abcd, abcd, abcd], zones: { a: alley, b: alley, c: alley, d: alley } }]
  tiles: [[X1]]
  start: A1
  spawns: [{ at: D1 }]
counters: { text: 1 }
goals: [{ survive: 9 }]
special-rules: [{ title: Fog, text: It is foggy. }]
`;

function subjectOf(text: string, library = builtInLibrary, pack?: string): Subject {
  const content = parseContent(text);
  return { content, catalog: catalogFor(library, content.uses, pack), pack, seating: {} };
}

function play(subject: Subject, answers: number) {
  const { engine } = compileGame(subject.content, subject.catalog, subject.seating);
  const match = new Match(engine, '0123');
  const bot = randomBot('bot');
  while (match.state.decision && match.moves.length < answers) {
    match.play(askBot(engine, match.state, bot));
  }
  const replay = recordReplay(match, subject, builtInLibrary, (event) => event.kind);
  const text = savedText(replay);
  return { match, text, replay: parseContent(text) };
}

const hashOf = (text: string) => play(subjectOf(text), 0).replay.of.hash;

const shipped = [...builtInLibrary].flatMap(([pack, files]) =>
  [...filesOf(files, 'mission'), ...filesOf(files, 'setup')].map(({ content }) => ({
    content,
    catalog: catalogFor(builtInLibrary, content.uses, pack),
    pack,
    seating: {},
  })),
);

describe('a saved game', () => {
  test.each(shipped)('of $pack/$content.id resumes in the same state', (subject) => {
    const { match, replay } = play(subject, 25);
    const { resumed, changes, divergence } = openReplay(replay, builtInLibrary);
    expect([replay.of.source, replay.of.packs]).toEqual([undefined, undefined]);
    expect({ changes, divergence }).toEqual({ changes: [], divergence: undefined });
    expect(resumed.match.state).toEqual(match.state);
  });

  test.each([0, 1, 2, 7, 1000])('resumes after %i answers, from its own text', (answers) => {
    const { match, replay } = play(subjectOf(MISSION), answers);
    expect(openReplay(replay, builtInLibrary).resumed.match.state).toEqual(match.state);
    expect(replay.result).toBe(match.state.outcome?.result);
  });

  test('has one answer to a line', () => {
    expect(play(subjectOf(MISSION), 7).text.match(/^ +- \{ kind: .* \}$/gm)).toHaveLength(7);
  });

  test('carries a fan pack with its cards', () => {
    const manifest = parseContent(
      '{ format: 1, kind: pack, id: fan, title: Fan, uses: [zombicide-1e] }',
    );
    const deck = parseContent(
      '{ format: 1, kind: deck, type: equipment, id: junk, title: Junk, cards: [{ id: spork, name: Spork }] }',
    );
    const library = withPacks(builtInLibrary, [
      { manifest, files: [{ path: 'junk.yaml', content: deck }] },
    ]);
    const text = `${MISSION}team: [{ survivor: amy, cards: [spork] }]`;
    const { match, replay } = play(subjectOf(text, library, 'fan'), 5);
    const { resumed, changes } = openReplay(replay, builtInLibrary);
    expect(replay.of.packs).toHaveLength(1);
    expect(changes).toEqual([]);
    expect(resumed.subject.catalog.cards.get('spork').name).toBe('Spork');
    expect(resumed.match.state).toEqual(match.state);
  });

  test('can carry every built-in file without a change', () => {
    for (const { manifest, files } of builtInLibrary.values()) {
      for (const content of [manifest, ...files.map((file) => file.content)]) {
        if (content.kind !== 'example')
          expect(parseContent(JSON.stringify(content))).toEqual(content);
      }
    }
  });

  test('gives up its earliest logs rather than grow too large to open', () => {
    const { replay } = play(subjectOf(MISSION), 30);
    replay.rounds[0].log = ['x'.repeat(limits.bytes)];
    const { rounds } = parseContent(savedText(replay));
    expect(rounds[0].log).toEqual([]);
    expect(rounds.at(-1)).toEqual(replay.rounds.at(-1));
  });
});

describe('the content hash', () => {
  test('ignores prose that only prints', () => {
    const reworded = MISSION.replace('title: Alley', 'title: Lane').replace('foggy', 'misty');
    const prose =
      'story: Once.\ndescription: A lane.\nrulings: [None.]\nprovenance: { source: stand-in }';
    expect(hashOf(reworded + prose)).toBe(hashOf(MISSION));
  });

  test.each([
    ['survive: 9', 'survive: 8'],
    ['at: D1', 'at: C1'],
    ['text: 1', 'text: 2'],
  ])('changes when `%s` becomes `%s`', (before, after) => {
    expect(hashOf(MISSION.replace(before, after))).not.toBe(hashOf(MISSION));
  });
});

describe('a replay that no longer holds', () => {
  const recorded = () => play(subjectOf(MISSION), 1000).replay;

  test('names changed content and the first round that differs, and stops before it', () => {
    const replay = recorded();
    replay.of.source = replay.of.source.replace('"survive":9', '"survive":2');
    const { changes, divergence, resumed } = openReplay(replay, builtInLibrary);
    expect(changes).toEqual([expect.stringContaining('The content has changed')]);
    expect(divergence.round).toBe(2);
    expect(resumed.match.moves).toHaveLength(replay.rounds[1].answers.length);
  });

  test('says that the rules have changed, even if the game goes the same way', () => {
    const { changes, divergence } = openReplay({ ...recorded(), rules: 0 }, builtInLibrary);
    expect(changes).toEqual([expect.stringContaining('recorded under version 0')]);
    expect(divergence).toBeUndefined();
  });

  test.each([
    ['another seed', (r) => Object.assign(r, { seed: 'other' }), /sets the game up differently/],
    ['an illegal answer', (r) => r.rounds[1].answers.unshift({ kind: 'fly' }), /“fly” is refused/],
    ['a forged result', (r) => Object.assign(r, { result: 'won' }), /result is not the recorded/],
    [
      'a damaged source',
      (r) => Object.assign(r.of, { source: '{' }),
      /saved copy of alley is damaged/,
    ],
    ['a missing source', (r) => Object.assign(r.of, { source: undefined }), /neither built in/],
  ])('explains %s', (_, damage, reason) => {
    const replay = recorded();
    damage(replay);
    expect(openReplay(replay, builtInLibrary).divergence.reason).toMatch(reason);
  });
});
