import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../exit.ts';
import { onDisk } from '../files/file-error.ts';
import { note, print } from '../terminal.ts';
import { collectionFolder } from './astro.ts';
import { INSTALL_FOLDER } from './site-package.ts';

const GIT_ADDRESS =
  /^(?:git\+)?((?:https?|ssh|file|git):\/\/[^#]+|git@[^#]+)(?:#([\w./][\w./-]*))?$/;
const TARBALL = 'shamble-site.tgz';

/** npm is given only a file, so that it can never take a name of ours to a registry. */
export function installSite(source: string, folder: string): void {
  const home = join(collectionFolder(folder), INSTALL_FOLDER);
  const [, repository, revision] = GIT_ADDRESS.exec(source) ?? [];
  if (!repository && !(source.endsWith('.tgz') && existsSync(source))) {
    throw new UsageError(
      `"${source}" is neither a .tgz file that exists nor a git address, such as git+https://HOST/OWNER/shamble.git.`,
    );
  }
  onDisk('write', home, () => {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, '.gitignore'), '*\n');
    const manifest = join(home, 'package.json');
    if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true }\n');
  });
  if (repository) packFromGit(repository, revision, join(home, TARBALL));
  else onDisk('read', source, () => copyFileSync(source, join(home, TARBALL)));
  const flags = ['--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // npm would keep an earlier package of the same version.
  rmSync(join(home, 'node_modules/@shamble/site'), { recursive: true, force: true });
  run(home, 'npm', 'install', '--no-package-lock', ...flags, `./${TARBALL}`);
  if (!existsSync(join(home, 'node_modules/@shamble/site/source'))) {
    throw new UsageError(`${source} is not the site's package, shamble-site-VERSION.tgz.`);
  }
  print('The site is installed. Preview it with "shamble site dev".');
}

function packFromGit(repository: string, revision: string | undefined, tarball: string): void {
  const clone = mkdtempSync(join(tmpdir(), 'shamble-source-'));
  try {
    note("Building the site's package. This takes a minute or two.");
    run(clone, 'git', 'clone', '--quiet', '--', repository, '.');
    if (revision) run(clone, 'git', 'checkout', '--quiet', revision, '--');
    run(clone, process.execPath, 'scripts/tarballs.mjs', 'site');
    const packed = readdirSync(clone).find((name) => name.endsWith('.tgz'));
    if (!packed) throw new UsageError(`${repository} built no package.`);
    copyFileSync(join(clone, packed), tarball);
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}

function run(cwd: string, program: string, ...args: string[]): void {
  // On Windows npm is a batch file, which only a shell runs. Its arguments here are all our own.
  const shell = program === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(program, args, { cwd, shell, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  throw new UsageError(`"${program} ${args[0]}" failed${error ? `: ${error.message}` : ''}.`);
}
