// Turns the library in the working folder into JavaScript with types. `pnpm pack` runs it.
import { globSync, rmSync } from 'node:fs';
import { reportFailures } from './lib/failure.mjs';
import { run } from './lib/shell.mjs';

const EMIT = ['--noEmit', 'false', '--declaration', '--rewriteRelativeImportExtensions'];
const LAYOUT = ['--rootDir', 'src', '--outDir', 'dist'];
const TEST_SUPPORT = ['dist/**/testing', 'dist/**/testing.*'];

await reportFailures(async () => {
  rmSync('dist', { recursive: true, force: true });
  // `npm test` checks the types; here that would only double the time.
  await run('tsc', ['--noCheck', ...EMIT, ...LAYOUT], { cwd: process.cwd() });
  for (const path of globSync(TEST_SUPPORT)) rmSync(path, { recursive: true, force: true });
});
