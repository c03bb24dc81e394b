// Read frozen-samples/README.md before changing anything here.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  compileGame,
  compileHorde,
  finishabilityOf,
  hordeCardsByHand,
  Match,
  openReplay,
  runExample,
} from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { CampaignSession, checkReplay, GameSession } from '@shamble/play';
import { contentSchemas, copiesByPile, parseContent, zombiFacts } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { describe, expect, test } from 'vitest';
import { sourceOf } from './campaign/source.ts';
import { loadContent } from './load.ts';
import { replayText } from './play/replay-text.ts';
import { colorsFor } from './terminal.ts';
import { allFindings } from './validate/run.ts';
import { validate } from './validate/validate.ts';

const FOLDER = join(import.meta.dirname, '../../../frozen-samples/format-1');
const PATHS = readdirSync(FOLDER, { recursive: true })
  .filter((path) => path.endsWith('.yaml'))
  .map((path) => path.replaceAll('\\', '/'))
  .sort();
const KINDS = Object.keys(contentSchemas);

const load = (path) => loadContent(join(FOLDER, path), KINDS);
const tableOf = ({ engine, state }) => engine.view(state, 'onlooker');

function start(path, seating) {
  const { content, catalog } = load(path);
  return new Match(compileGame(content, catalog, seating).engine, 'frozen');
}

test('no sample has been edited', () => {
  const hash = createHash('sha256');
  for (const path of PATHS) {
    hash.update(path + readFileSync(join(FOLDER, path), 'utf8').replaceAll('\r\n', '\n'));
  }
  expect(hash.digest('hex')).toBe(
    'b221ddec084b2be13b293ddbd6a9f0adabe8a55003f647a44886dd9592daf630',
  );
});

test('every kind of format 1 is read, without an error', async () => {
  const findings = allFindings(await validate([FOLDER], {}));
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(findings.map(({ code }) => code)).not.toContain('too-few-starting-cards');
  expect([...new Set(PATHS.map((path) => load(path).content.kind))].sort().join(' ')).toBe(
    'campaign deck example mission pack progress replay setup skills survivors tiles zombies',
  );
});

describe('written files mean what they meant', () => {
  test("the pack's tile, cards, skills, zombies and rules play as its example says", () => {
    const { content, library, pack } = load('capsule/example.yaml');
    const { failures, stages } = runExample(content, library, pack);
    expect([failures, stages.length]).toEqual([[], 3]);
  });

  test('a timer of 2 runs out as the second round ends', () => {
    const match = start('capsule/the-yard.yaml', { survivors: ['tam'] });
    match.play({ kind: 'end-turn' });
    expect(match.state.outcome).toBeNull();
    match.play({ kind: 'end-turn' });
    expect(match.state.outcome).toMatchObject({
      result: 'lost',
      cause: expect.stringContaining('too dark'),
    });
  });

  test('keys that were left out keep their defaults', () => {
    const { content, catalog } = load('capsule/the-cellar.yaml');
    expect(catalog.zombies.get('shuffler')).toMatchObject({
      actions: 1,
      speed: 1,
      wounds: 1,
      toughness: 1,
      xp: 1,
    });
    expect(catalog.cards.get('club').melee).toMatchObject({
      range: { min: 0, max: 0 },
      accuracy: 4,
      damage: 1,
    });
    expect(content.board.doors[0].kind).toBe('door');
    expect(load('alone/mission.yaml').content.survivors).toEqual({ min: 6 });
    expect(load('alone/catacomb-deck.yaml').content.cards[0].zombies).toEqual([
      { at: 3, zombie: 'walker', count: 1 },
    ]);
    expect(
      load('alone/plain-deck.yaml').content.cards.map(({ count }) => copiesByPile(count)),
    ).toEqual([[['main', 3]], [['main', 1]]]);
  });

  test('a mission on built-in tiles can be won, but not without its first door', () => {
    const { content, catalog } = load('alone/mission.yaml');
    const walledIn = {
      ...content,
      board: { ...content.board, doors: content.board.doors.slice(1) },
    };
    expect(finishabilityOf(content, catalog).answer).toBe('finishable');
    expect(finishabilityOf(walledIn, catalog).answer).toBe('unfinishable');
  });

  test("a Zombi card keeps its piles, ratings and its rule's moment", () => {
    const { cards, side } = load('alone/zombi-deck.yaml').content;
    expect(zombiFacts(cards[0], side)).toMatchObject({
      copies: 2,
      starting: 1,
      damage: 2,
      hands: 1,
      rules: [{ when: 'played' }],
    });
  });

  test("a Horde's library is its main pile, and a bare name is played by hand", () => {
    const deck = load('alone/horde-deck.yaml').content;
    const { content, catalog } = load('alone/horde-setup.yaml');
    const table = tableOf(new Match(compileHorde(content, catalog, {}, deck).engine, 'frozen'));
    expect([table.library, table.survivors.map(({ life }) => life)]).toEqual([9 + 2 + 1, [15, 15]]);
    expect(hordeCardsByHand(deck)).toEqual(['Stranger']);
  });

  test('set-ups seat their players', () => {
    // The Zombie player comes on top of the humans.
    expect(tableOf(start('alone/zombi-setup.yaml')).handSizes).toHaveLength(3);
    expect(tableOf(start('alone/dice-setup.yaml')).players).toHaveLength(3);
  });
});

describe('saved games', () => {
  const told = (replay) => replayText(checkReplay(replay), colorsFor({ isTTY: false }));

  test.each([
    ['mid-turn', 'Runa moves from A3 to B3.'],
    ['won', 'Runa escapes from C3.'],
    ['zombi', 'Bloater attacks Brandt, Customs Officer.'],
  ])('%s shows its log, and goes as recorded', (name, line) => {
    const { content } = load(`saved/${name}.replay.yaml`);
    expect(told(content)).toContain(line);
    expect(told(content)).toMatch(/goes as recorded\.$/);
  });

  test('one under other rules says so, and still shows its log', () => {
    const { content } = load('saved/won.replay.yaml');
    const rounds = content.rounds.map((round) => ({ ...round, hash: 'other' }));
    const text = told({ ...content, rules: 0, rounds });
    expect(text).toContain('Runa escapes from C3.');
    expect(text).toContain('The rules have changed');
    expect(text).toContain('no longer goes as recorded');
  });

  test('one in mid-turn goes on from that action', () => {
    const { content } = load('saved/mid-turn.replay.yaml');
    const { match } = GameSession.resume(content);
    expect(tableOf(match).survivors).toMatchObject([
      { id: 'runa', xp: 5 },
      { id: 'tam', xp: 0 },
    ]);
    expect(match.state.decision).toMatchObject({ kind: 'turn', actions: 2 });
    expect(match.play({ kind: 'move', to: 'C3' })).toBeUndefined();
  });

  test('a finished one is won again', () => {
    const { content } = load('saved/won.replay.yaml');
    const { match } = GameSession.resume(content);
    expect(match.state.outcome?.result).toBe('won');
  });
});

describe('saved campaigns', () => {
  function open(name) {
    const path = `saved/${name}.progress.yaml`;
    const progress = load(path).content;
    const campaign = new CampaignSession(sourceOf(progress, join(FOLDER, path)), progress);
    return { progress, session: campaign.mission() };
  }

  test('one between missions sets up the next, with the team and its achievement', () => {
    const { progress, session } = open('between-missions');
    expect([session.subject.content.id, progress.team.map(({ cxp }) => cxp)]).toEqual([
      'the-yard',
      [1, 1],
    ]);
    expect(tableOf(session.match).survivors).toMatchObject([
      { id: 'runa', xp: 2 },
      { id: 'tam', xp: 2 },
    ]);
  });

  test('one in mid-mission goes on from that action', () => {
    const { match, hasParted } = open('mid-mission').session;
    expect(hasParted).toBe(false);
    expect(match.state.decision).toMatchObject({ kind: 'turn', actions: 2 });
    // Leaving the mud takes both of Runa's actions.
    match.play({ kind: 'move', to: 'A1' });
    expect(match.state.decision).toMatchObject({ kind: 'turn', actions: 3 });
  });
});

describe('games on built-in content', () => {
  const SAVES = join(FOLDER, '../saves');
  const savesIn = (folder) => readdirSync(join(SAVES, folder)).map((name) => `${folder}/${name}`);
  const read = (path) => loadContent(join(SAVES, path), KINDS).content;
  const PARTED = 'content-1/beam.replay.yaml';

  /** The session of a save, and a way to save it again. */
  function open(saved) {
    if (saved.kind === 'replay') {
      const session = GameSession.resume(saved);
      return { session, text: () => savedText(session.replay()) };
    }
    const campaign = new CampaignSession(sourceOf(saved, SAVES), saved);
    return { session: campaign.mission(), text: () => savedText(campaign.progress) };
  }

  test.each(savesIn('content-1').filter((path) => path !== PARTED))(
    '%s goes on from where it stood, and again once it is saved anew',
    (path) => {
      const saved = read(path);
      const { session, text } = open(saved);
      expect(session.hasParted).toBe(false);
      expect(session.record().rounds.at(-1).hash).toBe((saved.game ?? saved).rounds.at(-1).hash);
      session.playBot();
      const again = open(parseContent(text())).session;
      expect([again.notices, again.match.state]).toEqual([[], session.match.state]);
    },
  );

  test.each(['prison', 'zombi', 'horde'])("the %s game would not, on today's packs", (name) => {
    const { divergence } = openReplay(read(`content-1/${name}.replay.yaml`), builtInLibrary);
    expect(divergence).toBeDefined();
  });

  // In round 4 a light is switched on without a direction. In round 5 its beam follows a move.
  test('one that a corrected rule parts from its record goes on from there, with its log', () => {
    const saved = read(PARTED);
    const { session, text } = open(saved);
    expect([session.round, session.notices[1]]).toEqual([5, expect.stringContaining('round 5')]);
    const { rounds, abandoned } = checkReplay(parseContent(text()));
    expect([rounds.at(-1).round, abandoned.length]).toEqual([4, 1]);
    expect(abandoned[0].log).toEqual(saved.rounds.at(-1).log);
  });

  test.each(savesIn('content-2'))('%s goes on from its position alone', (path) => {
    const saved = read(path);
    const game = saved.game ?? saved;
    const rounds = game.rounds.map((round) => ({ ...round, answers: [] }));
    const { session } = open(
      saved.game ? { ...saved, game: { ...game, rounds } } : { ...saved, rounds },
    );
    expect(session.notices.at(-1)).toContain('from the position that was saved');
    expect(session.round).toBeGreaterThanOrEqual(game.rounds.at(-1).round);
    session.playBot();
  });
});
