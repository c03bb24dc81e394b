import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { prefixOf } from './sources.ts';

// A repository's settings can name programs to run.
const GIT = ['-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];
const LOG = ['log', '-z', '--relative', '--no-renames', '--diff-filter=A', '--name-only'];

/** Tells when a file in these folders was added: by git's history, or else by the disk. */
export function datesOfAdding(folders: readonly string[]): (file: string) => number {
  const committed = new Map<string, number>();
  for (const folder of folders) {
    const { stdout } = spawnSync('git', [...GIT, ...LOG, '--format=%x01%ct', '--', '.'], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    for (const commit of (stdout ?? '').split('\x01').slice(1)) {
      const [seconds, ...paths] = commit.split(/\0\n?/);
      for (const path of paths) committed.set(prefixOf(folder) + path, Number(seconds) * 1000);
    }
  }
  return (file) => committed.get(file) ?? Math.round(statSync(file).mtimeMs);
}
