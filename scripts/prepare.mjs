// Builds the command when npm installs this repository from git. pnpm runs it too, for nothing.
import { reportFailures } from './lib/failure.mjs';
import { run } from './lib/shell.mjs';
import { installWorkspace } from './lib/workspace.mjs';

await reportFailures(async () => {
  if (process.env.npm_config_user_agent?.startsWith('pnpm/')) return;
  // These describe the user's install, and would send our own tools there.
  for (const key of ['global', 'prefix', 'location']) delete process.env[`npm_config_${key}`];
  await installWorkspace(['@shamble/cli...']);
  /** @type {import('node:child_process').SpawnOptions} */
  const quietly = { stdio: ['ignore', 2, 2] };
  await run('node', ['packages/packs/scripts/compile.ts'], quietly);
  await run('npm', ['run', 'build', '--prefix', 'packages/cli'], quietly);
});
