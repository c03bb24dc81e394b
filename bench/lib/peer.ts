import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../../scripts/lib/shell.mjs';

/** Installs a tool to compare with, once and outside the lockfile, and returns its folder. */
export async function installPeer(name: string, version: string): Promise<string> {
  const home = join(ROOT, '.toolchain', 'peers', `${name.replace('/', '+')}@${version}`);
  const complete = join(home, 'installed');
  if (!existsSync(complete)) {
    // Without scripts: one of the peers reports its own installation.
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    await run('npm', ['install', '--prefix', home, ...flags, `${name}@${version}`]);
    writeFileSync(complete, '');
  }
  return join(home, 'node_modules', name);
}
