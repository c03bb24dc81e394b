// Turns the library in the working folder into JavaScript with types. `pnpm pack` runs it.
import { cpSync, rmSync } from 'node:fs';
import { reportFailures } from './lib/failure.mjs';
import { run } from './lib/shell.mjs';

const EMIT = ['--noEmit', 'false', '--declaration', '--rewriteRelativeImportExtensions'];
const LAYOUT = ['--rootDir', 'src', '--outDir', 'dist'];

await reportFailures(async () => {
  rmSync('dist', { recursive: true, force: true });
  // `npm test` checks the types; here that would only double the time.
  await run('tsc', ['--noCheck', ...EMIT, ...LAYOUT], { cwd: process.cwd() });
  cpSync('src', 'dist', { recursive: true, filter: (path) => !/\.ts$|__\w+__/.test(path) });
});
