import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { libraries } from '../lib/libraries.ts';
import { ROOT } from '../lib/shell.mjs';
import { capture } from './capture.ts';

const NPM_INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

/** The README's first step, in a fresh clone. Returns the path of the command's tarball. */
export function makeTarball(address: string, scratch: string, node: string): string {
  const cwd = join(scratch, 'clone');
  capture('git', ['clone', '--quiet', address.replace('git+', ''), cwd], { cwd: scratch });
  capture('npm', ['run', 'tarballs', '--', 'cli'], { cwd, node });
  return join(cwd, readdirSync(cwd).find((name) => name.endsWith('.tgz')) ?? 'no tarball');
}

/** Returns the path of the command. */
export function installFromTarball(tarball: string, scratch: string, node: string): string {
  const prefix = mkdtempSync(join(scratch, 'global-'));
  capture('npm', [...NPM_INSTALL, '--global', '--prefix', prefix, tarball], { cwd: scratch, node });
  return join(prefix, 'bin/shamble');
}

/** Returns what to put on PATH for this Node with the newest npm, whose defaults keep tightening. */
export function withNewestNpm(scratch: string, node: string): string {
  const project = emptyProject(scratch);
  capture('npm', ['install', '--no-audit', '--no-fund', 'npm@latest'], { cwd: project, node });
  return [join(project, 'node_modules/.bin'), node].join(delimiter);
}

/** Returns the path of the command. */
export function installFromGit(address: string, scratch: string, node: string): string {
  const project = emptyProject(scratch);
  capture('npm', [...NPM_INSTALL, '--allow-git=root', address], { cwd: project, node });
  return join(project, 'node_modules/.bin/shamble');
}

/** Returns the folder of a project that depends on them all. */
export function installLibraries(scratch: string, node: string): string {
  const tarballs = pack(
    scratch,
    libraries().map(({ folder }) => folder),
  );
  const project = emptyProject(scratch);
  capture('npm', [...NPM_INSTALL, ...tarballs], { cwd: project, node });
  return project;
}

function pack(scratch: string, packages: readonly string[]): string[] {
  const destination = mkdtempSync(join(scratch, 'tarballs-'));
  for (const cwd of packages) capture('pnpm', ['pack', '--pack-destination', destination], { cwd });
  return readdirSync(destination).map((file) => join(destination, file));
}

function emptyProject(scratch: string): string {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  return project;
}

/** A repository of the files as they are now, so that the test covers what is not yet committed. */
export function gitAddressOfWorkingTree(scratch: string): string {
  const cwd = join(scratch, 'repository');
  mkdirSync(cwd);
  const files = capture('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  });
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(cwd, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  capture('git', ['init'], { cwd });
  capture('git', ['add', '.'], { cwd });
  capture('git', [...settings.flatMap((one) => ['-c', one]), 'commit', '--quiet', '-m', 'Test'], {
    cwd,
  });
  return `git+${pathToFileURL(cwd)}`;
}
