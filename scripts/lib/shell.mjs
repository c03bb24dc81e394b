import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from './failure.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const WINDOWS = process.platform === 'win32';

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isFile(path) {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, WINDOWS ? `${program}.exe` : program))
    .find(isFile);
}

/**
 * Runs a program to its end, by default in the repository's root.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(program, args, options = {}) {
  // On Windows npm, pnpm and the tools' launchers are batch files, which only a shell starts.
  const words = WINDOWS ? args.map((word) => `"${word}"`) : args;
  const child = spawn(program, words, { cwd: ROOT, stdio: 'inherit', shell: WINDOWS, ...options });
  // Pass the signal on, or a server would outlive the script that started it.
  const stop = () => child.kill();
  process.on('SIGTERM', stop);
  const [status] = await once(child, 'exit').catch((error) => [error.message]);
  process.off('SIGTERM', stop);
  if (status !== 0) {
    throw new Failure(`"${[program, ...args].join(' ')}" failed (${status ?? 'stopped'}).`);
  }
}

/**
 * @param {string} program
 * @returns {string | undefined} nothing if the program does not run
 */
export function versionOf(program) {
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
