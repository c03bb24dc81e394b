import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, folderWith } from './testing/shamble.ts';

test('output that is cut short fails, with the cause', { timeout: 20_000 }, () => {
  const script = 'ulimit -f 1; "$0" "$1" schema mission > schema.json';
  const options = { cwd: folderWith(), encoding: 'utf8' };
  expect(spawnSync('sh', ['-c', script, process.execPath, CLI], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write the output: the file would be larger'),
  });
});
