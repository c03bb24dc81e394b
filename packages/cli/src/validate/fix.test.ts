import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, readdirSync, readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { template } from '@shamble/packs/templates';
import { expect, test } from 'vitest';
import { CLI, folderWith } from '../testing/shamble.ts';
import { fixFiles } from './fix.ts';

const SOUND = template('mission', { id: 'a', title: 'Café' });
const FAULTY = SOUND.replace('exit: H4', 'exit:\u00a0H4');

async function fixed(data, prepare = () => {}) {
  const file = join(folderWith({ 'a.yaml': data }), 'a.yaml');
  prepare(file);
  return { ...(await fixFiles([file])), bytes: readFileSync(file), file };
}

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 with CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('no other byte of %s changes', async (_, saved) => {
  expect(await fixed(saved(FAULTY))).toMatchObject({ fixed: 1, bytes: saved(SOUND) });
});

test('a file in a code page is left alone', async () => {
  const bytes = Buffer.from(SOUND.replace('\n  start', '\n\tstart').replace('é', '\x9D'), 'latin1');
  const withColon = Buffer.from(SOUND.replace('Café', 'Day 1: S\xED\x9D'), 'latin1');
  expect(await fixed(bytes)).toMatchObject({ fixed: 0, bytes });
  expect(await fixed(withColon)).toMatchObject({
    bytes: withColon,
    refusals: [expect.stringContaining('not UTF-8')],
  });
});

test('a read-only file is left alone', async () => {
  expect(await fixed(FAULTY, (file) => chmodSync(file, 0o444))).toMatchObject({
    bytes: Buffer.from(FAULTY),
    refusals: [expect.stringContaining('read-only')],
  });
});

test.runIf(process.getuid?.() === 0)('a file keeps its owner', async () => {
  const { file, bytes } = await fixed(FAULTY, (path) => chownSync(path, 1234, 99));
  expect(String(bytes)).toBe(SOUND);
  expect(statSync(file)).toMatchObject({ uid: 1234, gid: 99 });
});

test('Ctrl-C stops it, and leaves no draft', { timeout: 30_000 }, async () => {
  const names = Array.from({ length: 300 }, (_, index) => `m${index}.yaml`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, FAULTY])));
  const child = spawn(process.execPath, [CLI, 'validate', '--fix', folder], { stdio: 'ignore' });
  const watcher = watch(folder, () => child.kill('SIGINT'));
  const [, signal] = await once(child, 'exit');
  watcher.close();
  expect(signal).toBe('SIGINT');
  expect(readdirSync(folder).sort()).toEqual(names.sort());
});
