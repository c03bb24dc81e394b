import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { template } from '@shamble/packs/templates';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CLI, folderWith, shamble } from './testing/shamble.ts';

const MISSION = template('mission', { id: 'night', title: 'Night' });
const MISSPELT = MISSION.replace('minutes', 'minuets');

test('lists its commands', () => {
  const { status, stdout } = shamble(['--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\bnew\b.*\bschema\b.*\bvalidate\b/s);
});

test.each([
  [['valdiate'], 'Did you mean validate?'],
  [['validate', '.', '--format', 'xml'], 'Allowed choices'],
])('bad usage exits with 2: %j', (args, advice) => {
  expect(shamble(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
});

test('validate prints JSON, with links to the site of SHAMBLE_SITE', () => {
  const { status, stdout } = shamble(['validate', '.', '--format', 'json'], {
    cwd: folderWith({ 'missions/night.yaml': MISSPELT }),
    env: { SHAMBLE_SITE: 'https://example.org/fans' },
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    files: 1,
    skipped: 0,
    fixed: 0,
    unchecked: [],
    diagnostics: [
      {
        file: 'missions/night.yaml',
        line: 8,
        column: 1,
        endLine: 8,
        endColumn: 8,
        severity: 'error',
        code: 'unknown-key',
        message: expect.stringMatching(/minuets.*minutes/),
        url: 'https://example.org/fans/checks/unknown-key/',
      },
    ],
  });
});

test('a closed pipe changes neither the exit code nor standard error', async () => {
  const cwd = folderWith({ 'night.yaml': MISSPELT });
  const child = spawn(process.execPath, [CLI, 'validate', '.'], { cwd });
  child.stdout.destroy();
  const [[status], said] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
  expect([status, said]).toEqual([1, []]);
});

test('new pack writes a pack that validates, and never over files', () => {
  const cwd = folderWith();
  expect(shamble(['new', 'pack', 'Night Shift'], { cwd }).status).toBe(0);
  expect(shamble(['new', 'mission', 'Night Shift/missions/no'], { cwd }).status).toBe(0);
  expect(shamble(['validate', '--strict', '.'], { cwd: join(cwd, 'Night Shift') })).toMatchObject({
    status: 0,
    stdout: 'Checked 3 files: no errors. Passed over 1 YAML file of other tools.\n',
  });
  expect(shamble(['new', 'pack', 'Night Shift', '--title', 'Other'], { cwd }).status).toBe(2);
  expect(parse(readFileSync(join(cwd, 'Night Shift/pack.yaml'), 'utf8'))).toMatchObject({
    id: 'night-shift',
    title: 'Night Shift',
  });
});

test('schema prints a draft 7 schema that tells good from bad', () => {
  const conforms = new Ajv({ strict: false }).compile(
    JSON.parse(shamble(['schema', 'mission']).stdout),
  );
  expect([conforms(parse(MISSION)), conforms(parse(MISSPELT))]).toEqual([true, false]);
});
