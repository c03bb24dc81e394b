import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../exit.ts';

const PACKAGE = '@shamble/site';

/** Where `shamble site install` puts the package, inside a collection. */
export const INSTALL_FOLDER = '.shamble';

const NOT_INSTALLED = `The site is a package of its own, and it is not installed. Install it from its tarball or from git:
  shamble site install path/to/shamble-site-VERSION.tgz
  shamble site install git+https://HOST/OWNER/shamble.git`;

interface Manifest {
  dependencies: Record<string, string>;
  /** Shamble's own packages, which it carries: their folders, by their names. */
  carries: Record<string, string>;
}

/** Looks for a package as Node would from a file. Unlike `resolve`, it needs no entry point. */
function findPackage(name: string, from: string): string | undefined {
  const found = (createRequire(from).resolve.paths(name) ?? [])
    .map((folder) => join(folder, name))
    .find((folder) => existsSync(join(folder, 'package.json')));
  return found && realpathSync(found);
}

/** The folder of the site's Astro project, ready to run. It may be laid out inside `scratch`. */
export function siteProject(collection: string, scratch: string): string {
  const command = fileURLToPath(import.meta.url);
  const installed = [join(collection, INSTALL_FOLDER, 'package.json'), command]
    .map((from) => findPackage(PACKAGE, from))
    .find((folder) => folder && existsSync(join(folder, 'source')));
  if (installed) return layOut(installed, join(scratch, 'shamble'));
  // A command that runs in Shamble's own repository has the site beside it.
  const beside = join(command, '../../../../../apps/site');
  if (existsSync(join(beside, 'node_modules/@shamble/editor'))) return beside;
  throw new UsageError(NOT_INSTALLED);
}

/**
 * Astro writes beside its sources, and passes over those in a node_modules. So they are copied out,
 * laid out as in Shamble's repository, with links to the packages that they import.
 */
function layOut(installed: string, root: string): string {
  const manifest = join(installed, 'package.json');
  const { dependencies, carries }: Manifest = JSON.parse(readFileSync(manifest, 'utf8'));
  cpSync(join(installed, 'source'), root, { recursive: true });
  const link = (name: string, target: string | undefined): void => {
    if (!target) throw new UsageError(`${installed} lacks ${name}. Install it again.`);
    const path = join(root, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path, 'junction');
  };
  for (const name of Object.keys(dependencies)) link(name, findPackage(name, manifest));
  for (const [name, folder] of Object.entries(carries)) link(name, join(root, folder));
  return join(root, 'apps/site');
}
