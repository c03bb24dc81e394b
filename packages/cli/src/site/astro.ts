import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ContentError } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { isFolder } from '../files/walk.ts';
import { siteProject } from './site-package.ts';

/** As much of Astro's interface as is used here. The command does not depend on Astro. */
interface Astro {
  build(config: object): Promise<void>;
  dev(config: object): Promise<{ resolvedUrls: { local: string[] } }>;
}

/** What the site's configuration reads from the environment. */
interface Settings {
  SHAMBLE_COLLECTION: string;
  SHAMBLE_BASE?: string;
  SHAMBLE_SITE?: string;
  SHAMBLE_STRICT?: string;
}

interface Started {
  astro: Astro;
  config: object;
  /** An empty folder for the build. */
  outDir: string;
}

export function collectionFolder(given: string): string {
  if (isFolder(given)) return resolve(given);
  throw new UsageError(`${given} is a file. Name the folder that holds the collection.`);
}

/** Runs a task in the site's project. All that it leaves there goes when the command ends. */
export async function withAstro<Result>(
  settings: Settings,
  task: (started: Started) => Promise<Result>,
): Promise<Result> {
  const home = process.cwd();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'shamble-site-')));
  process.on('exit', () => {
    process.chdir(home);
    rmSync(scratch, { recursive: true, force: true });
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const root = siteProject(settings.SHAMBLE_COLLECTION, scratch);
  Object.assign(process.env, settings, {
    ASTRO_TELEMETRY_DISABLED: '1',
    ASTRO_DISABLE_UPDATE_CHECK: 'true',
  });
  process.chdir(root);
  const entry = createRequire(join(root, 'package.json')).resolve('astro');
  const astro: Astro = await import(pathToFileURL(entry).href);
  const config = { root, cacheDir: join(scratch, 'cache'), logLevel: 'silent' };
  try {
    return await task({ astro, config, outDir: join(scratch, 'built') });
  } catch (error) {
    // The site has its own copy of the class.
    const isContents = error instanceof Error && error.name === ContentError.name;
    throw isContents ? new ContentError(error.message) : error;
  }
}
