// Makes shamble-site-VERSION.tgz, which `shamble site` builds from: node scripts/site-tarball.ts FOLDER
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { reportFailures } from './lib/failure.mjs';
import { ROOT, run } from './lib/shell.mjs';

interface Manifest {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
}

const SOURCES = ['package.json', 'tsconfig.json', 'astro.config.ts', 'src', 'public'];
const SHARED = ['tsconfig.base.json', 'content', 'apps/editor/dist'];
const NOT_NEEDED = /\.test\.tsx?$|[/\\]testing([/\\]|\.ts$)/;

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * Our own packages are on no registry, so they are carried as source and never named as
 * dependencies. The others are pinned to the versions that were tested.
 */
const carries: Record<string, string> = {};
const dependencies: Record<string, string> = {};

function collect(folder: string): void {
  const manifest = manifestOf(folder);
  carries[manifest.name] = relative(ROOT, folder).replaceAll(sep, '/');
  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    const home = realpathSync(join(folder, 'node_modules', name));
    if (!range.startsWith('workspace:')) dependencies[name] = manifestOf(home).version;
    // The editor comes built.
    else if (name !== '@shamble/editor' && !carries[name]) collect(home);
  }
}

await reportFailures(async () => {
  collect(join(ROOT, 'apps/site'));
  const folder = mkdtempSync(join(tmpdir(), 'shamble-pack-'));
  const sources = Object.values(carries)
    .flatMap((home) => SOURCES.map((name) => join(home, name)))
    .filter((path) => existsSync(join(ROOT, path)));
  for (const path of [...SHARED, ...sources]) {
    cpSync(join(ROOT, path), join(folder, 'source', path), {
      recursive: true,
      filter: (file) => !NOT_NEEDED.test(relative(ROOT, file)),
    });
  }
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  const manifest = {
    name: '@shamble/site',
    version: manifestOf(ROOT).version,
    description: 'What "shamble site" builds a collection\'s site from',
    license: 'MIT',
    private: true,
    engines: { node: '>=20.19' },
    dependencies,
    carries,
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  const destination = resolve(process.argv[2] ?? ROOT);
  await run('npm', ['pack', '--loglevel=error', '--pack-destination', destination], {
    cwd: folder,
  });
  rmSync(folder, { recursive: true });
});
