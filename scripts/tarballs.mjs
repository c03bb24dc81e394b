// npm run tarballs -- [cli] [site]: builds only what those packages need, and packs them at the root.
import { join } from 'node:path';
import { Failure, reportFailures } from './lib/failure.mjs';
import { ROOT, run } from './lib/shell.mjs';
import { installWorkspace } from './lib/workspace.mjs';

/** @type {Record<string, () => Promise<void>>} */
const PACKAGES = {
  async cli() {
    await run('npm', ['run', 'build', '--prefix', 'packages/cli']);
    await run('npm', ['pack', '--loglevel=error', '--pack-destination', ROOT], {
      cwd: join(ROOT, 'packages/cli'),
    });
  },
  async site() {
    await run('npm', ['run', 'build', '--prefix', 'apps/editor', '--', '--logLevel=warn']);
    await run('node', ['scripts/site-tarball.ts', ROOT]);
  },
};

await reportFailures(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PACKAGES);
  const tasks = names.flatMap((name) => PACKAGES[name] ?? []);
  if (tasks.length < names.length) throw new Failure('Usage: npm run tarballs -- [cli] [site]');
  await installWorkspace(names.map((name) => `@shamble/${name}...`));
  await run('node', ['packages/packs/scripts/compile.ts']);
  for (const task of tasks) await task();
});
