import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkReplay } from '@shamble/play';
import { parseContent } from '@shamble/schema';
import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../exit.ts';
import { loadContent } from '../load.ts';
import { CLI, folderWith, shamble } from '../testing/shamble.ts';
import { playGame } from './play-game.ts';
import { bytesOf } from './save-file.ts';

const content = (path: string) =>
  fileURLToPath(new URL(`../../../../content/${path}.yaml`, import.meta.url));
const DICE = content('when-zombies-attack/setups/classic');
const ZOMBI = content('zombi/setups/standard');
const LICH = content('zombie-horde/setups/secret-lich');
const CLEARED = '(the screen is cleared)';

const shop = (pack: string, survivor: string, title = 'Shop') => `format: 1
kind: mission
id: shop
title: ${title}
uses: [${pack}]
survivors: { min: 1, max: 2 }
team: [{ survivor: ${survivor}, cards: [pistol, crowbar] }]
board:
  faces: [{ id: X1, grid: ${pack.endsWith('1e') ? '[aabb, aabb, ccdd, ccdd]' : '[aab, aab, ccd]'}, zones: { a: alley, b: alley, c: room, d: room }, openings: [c-d] }]
  tiles: [[X1]]
  start: A1
  doors: [{ at: A3, side: north, color: blue }]
  zombies: [{ zombie: walker, at: C1, count: 2 }]
  objectives: [{ id: prize, at: C3, xp: 5 }]
  spawns: [{ at: C1 }]
goals: [{ take: prize }]
`;
const missionFile = (text = shop('zombicide-1e', 'amy')) =>
  join(folderWith({ 'shop.yaml': text }), 'shop.yaml');

async function play(path: string, input: string, options = {}, isLive = false) {
  const lines = input.split(';');
  const shown = [];
  const screen = {
    colors: picocolors.createColors(false),
    columns: 80,
    isLive,
    isInterrupted: false,
    say: (text) => shown.push(text),
    async ask(prompt) {
      if (prompt === '> ') return lines.shift();
      shown.push(prompt);
      return '';
    },
    clear: () => shown.push(CLEARED),
  };
  const file = loadContent(path, ['mission', 'setup', 'replay']);
  const seed = file.content.kind === 'replay' ? {} : { seed: '7' };
  await playGame(
    { path, bytes: bytesOf(path) },
    file,
    { ...seed, save: false, ...options },
    screen,
  );
  return `${shown.join('\n')}\n`;
}

const saved = (path: string) => checkReplay(parseContent(readFileSync(path)));
const ROUND = 'move A3;ranged pistol C2;open-door door.1;undo;end-turn;1;1;log 2';

test.each([
  ['zombicide-1e', () => play(missionFile(), ROUND, { survivors: 1 })],
  ['zombicide-2e', () => play(missionFile(shop('zombicide-2e', 'amy')), ROUND, { survivors: 1 })],
  ['when-zombies-attack', () => play(DICE, '1;1;1;1;1;1')],
  ['zombi', () => play(ZOMBI, '2;1;1;2;1', { players: 1 })],
  ['zombie-horde', () => play(LICH, 'damage-horde;7;1;secret 2')],
])('a short game of %s reads as before', async (game, transcript) => {
  await expect(await transcript()).toMatchFileSnapshot(`transcripts/${game}.txt`);
});

test('choices that seldom help are listed when asked for, and can be picked', async () => {
  const [first, rest] = (await play(missionFile(), 'list;discard pistol', { survivors: 1 })).split(
    '> list',
  );
  expect(first).not.toContain('Drop Pistol');
  expect(rest).toContain('Drop Pistol');
  expect(rest).toContain('Amy discards Pistol.');
});

describe('hidden cards', () => {
  test('a Zombi hand is wiped from the screen before the next player sits down', async () => {
    const text = await play(ZOMBI, '1;'.repeat(12), { players: 2 }, true);
    const pages = text.split(CLEARED);
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages.slice(0, -1)) {
      expect(page.match(/For the eyes of/g)).toHaveLength(1);
      const [, owner] = /For the eyes of (.*) only/.exec(page);
      const asked = [...page.matchAll(/^(Human \d|The Zombie player), /gm)].map(([, who]) =>
        who.toLowerCase(),
      );
      expect(new Set(asked)).toEqual(new Set([owner.toLowerCase()]));
    }
  });

  test('Secret Lich shows a role only when its player asks', async () => {
    const role = /\bHuman\b|The Lich/;
    expect(await play(LICH, '1;1;look;log all')).not.toMatch(role);
    expect(await play(LICH, 'secret 3')).toMatch(role);
    expect(await play(LICH, 'secret 3', { bots: ['3'] })).toContain('The bot keeps its secrets.');
  });
});

test("undo goes back past the bot's answers", async () => {
  const save = join(folderWith(), 'game.yaml');
  const options = { players: 2, bots: ['2'] };
  const text = await play(DICE, '1;'.repeat(8) + 'undo;'.repeat(9), { ...options, save });
  expect(text.match(/Took back/g)).toHaveLength(8);
  expect(text).toMatch(/Took back \d+ answers/);
  expect(text).toContain('There is nothing to undo.');
});

test('text from a file cannot steer the terminal', async () => {
  const text = await play(missionFile(shop('zombicide-1e', 'amy', '"Shop\\e[2J"')), 'quit');
  expect(text).toContain('Shop\\u001b[2J');
});

test.each([
  [{ bots: ['9'] }, /no player "9"/],
  [{ modes: ['ko'] }, /has the mode ko/],
  [{ modes: ['easy'] }, /--modes is not valid/],
  [{ survivors: ['nobody'] }, /nobody/],
])('refuses %j', async (options, message) => {
  const playing = play(missionFile(), 'quit', options);
  await expect(playing).rejects.toThrow(UsageError);
  await expect(playing).rejects.toThrow(message);
});

describe('saving', () => {
  test('never replaces another file unless asked', async () => {
    const other = join(folderWith({ 'other.yaml': 'mine' }), 'other.yaml');
    await expect(play(DICE, '1', { save: other })).rejects.toThrow('exists already');
    expect(await play(DICE, `1;save ${other}`)).toContain('exists already');
    expect(readFileSync(other, 'utf8')).toBe('mine');
    await play(DICE, `1;save --force ${other}`);
    expect(saved(other).decisions).toBe(1);
  });

  test('adds to a resumed game, but keeps moves that were undone', async () => {
    const save = join(folderWith(), 'game.replay.yaml');
    await play(DICE, '1;1', { save });
    await play(save, '1', { save: undefined });
    expect(saved(save)).toMatchObject({ decisions: 3, matches: true });
    await play(save, 'undo;undo', { save: undefined });
    expect(saved(save).decisions).toBe(3);
    expect(saved(save.replace('.replay', '-2.replay')).decisions).toBe(1);
  });

  test('to a named file makes a snapshot, and the game goes on in its own', async () => {
    const save = join(folderWith(), 'game.replay.yaml');
    const backup = save.replace('game', 'backup');
    await play(DICE, '1;1', { save });
    await play(save, `save ${backup};1;1;1`, { save: undefined });
    expect([saved(backup).decisions, saved(save).decisions]).toEqual([2, 5]);
  });

  test('keeps the comments of the file', async () => {
    const save = join(folderWith(), 'game.replay.yaml');
    await play(DICE, '1;1', { save });
    const text = readFileSync(save, 'utf8').replace('seed: "7"', '# Above\nseed: "7" # Lucky');
    writeFileSync(save, `# Friday\n${text}# Ann owes a pizza\n`);
    await play(save, '1', { save: undefined });
    expect(saved(save).decisions).toBe(3);
    expect(readFileSync(save, 'utf8')).toMatch(
      /^# Friday\n.*# Above\nseed: "7" # Lucky\n.*# Ann owes a pizza\n$/s,
    );
  });

  /** Resolves once the game has obeyed the input up to its `help`. */
  async function playing(file, cwd, input) {
    const child = spawn(process.execPath, [CLI, 'play', file], { cwd });
    let shown = '';
    child.stdin.write(input);
    for await (const data of child.stdout.iterator({ destroyOnReturn: false })) {
      shown += data;
      if (shown.includes('> help')) break;
    }
    child.stdout.resume();
    return child;
  }

  test.skipIf(process.platform === 'win32')('loses no round to a kill', async () => {
    const cwd = folderWith({
      'shop.yaml': shop('zombicide-1e', 'amy').replace('count: 2', 'count: 1'),
    });
    const child = await playing('shop.yaml', cwd, 'end-turn\nbot round\nhelp\n');
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(saved(join(cwd, 'shop.replay.yaml'))).toMatchObject({
      matches: true,
      rounds: [{ round: 0 }, { round: 1 }],
    });
  });

  test.skipIf(process.platform === 'win32')('keeps both games of two terminals', async () => {
    const cwd = folderWith();
    await play(DICE, '1', { save: join(cwd, 'game.replay.yaml') });
    const open = () => playing('game.replay.yaml', cwd, 'help\n');
    const children = await Promise.all([open(), open()]);
    for (const [index, child] of children.entries()) child.stdin.end('1\n'.repeat(index + 1));
    await Promise.all(children.map((child) => child.exitCode ?? once(child, 'close')));
    const lengths = readdirSync(cwd).map((name) => saved(join(cwd, name)).decisions);
    expect(lengths.sort()).toEqual([2, 3]);
  });

  test.skipIf(process.platform === 'win32')('happens on Ctrl-C', async () => {
    const cwd = folderWith();
    const child = spawn(process.execPath, [CLI, 'play', DICE], { cwd });
    child.stdin.write('1\n');
    let shown = '';
    child.stdout.on('data', (data) => {
      shown += data;
      if (shown.includes(' rolls ') && !child.killed) child.kill('SIGINT');
    });
    await once(child, 'close');
    expect(saved(join(cwd, 'classic.replay.yaml')).decisions).toBe(1);
  });
});

test('the commands save piped play, validate it, and retell it even once it no longer holds', () => {
  const cwd = folderWith({ 'shop.yaml': shop('zombicide-1e', 'amy'), 'shop.replay.yaml': 'mine' });
  const input = 'make-noise\nend-turn\n';
  expect(shamble(['play', 'shop.yaml', '--survivors', '1'], { cwd, input }).status).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['shop-2.replay.yaml', 'shop.replay.yaml', 'shop.yaml']);
  const path = join(cwd, 'shop-2.replay.yaml');
  expect(shamble(['validate', '--strict', path]).status).toBe(0);
  const sound = shamble(['replay', path, '--format', 'json']);
  expect([sound.status, JSON.parse(sound.stdout).matches]).toEqual([0, true]);

  writeFileSync(
    path,
    readFileSync(path, 'utf8')
      .replace(/rules: \d+\n/, 'rules: 0\n')
      .replace('make-noise', 'fly'),
  );
  const { status, stdout } = shamble(['replay', path]);
  expect(status).toBe(1);
  expect(stdout).toContain('A1 gets 1 noise token.');
  expect(stdout).toMatch(
    /The rules have changed.*\nThe game no longer goes as recorded, from round 1 on/,
  );
});
