import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { libraries } from '../lib/libraries.ts';
import { ROOT } from '../lib/shell.mjs';
import { capture } from './capture.ts';

const NPM_INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

/** Returns the path of the command. */
export function installFromTarball(scratch: string, node: string): string {
  const prefix = join(scratch, 'global');
  const tarballs = pack(scratch, [join(ROOT, 'packages/cli')]);
  capture('npm', [...NPM_INSTALL, '--global', '--prefix', prefix, ...tarballs], {
    cwd: scratch,
    node,
  });
  return join(prefix, 'bin/shamble');
}

/** Returns the path of the command. */
export function installFromGit(address: string, scratch: string, node: string): string {
  const project = emptyProject(scratch);
  capture('npm', [...NPM_INSTALL, address], { cwd: project, node });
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

export function pack(scratch: string, packages: readonly string[]): string[] {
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
