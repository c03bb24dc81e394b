import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runsTheTools, toolsNode } from './node.mjs';
import { putFirstOnPath, ROOT, run, versionOf } from './shell.mjs';

const NO_TELEMETRY = {
  TURBO_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  DO_NOT_TRACK: '1',
};

/**
 * Installs the workspace, and leaves its tools and a Node that runs them first on PATH.
 * @param {string[]} [filters] pnpm filters, to install only some packages
 */
export async function installWorkspace(filters = []) {
  Object.assign(process.env, NO_TELEMETRY);
  if (!runsTheTools(versionOf('node') ?? '')) putFirstOnPath(await toolsNode());
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const only = filters.flatMap((filter) => ['--filter', filter]);
  await run('npx', ['-y', packageManager, 'install', '--frozen-lockfile', ...only], {
    // With CI set, pnpm replaces a node_modules that npm made without asking first.
    env: { ...process.env, CI: 'true' },
    stdio: ['ignore', 2, 2],
  });
  putFirstOnPath(join(ROOT, 'node_modules', '.bin'));
}
