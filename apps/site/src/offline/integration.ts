import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { transformWithOxc } from 'vite';
import { builtFiles } from '../integrations/built-files.ts';
import { storedUpFront } from './up-front.ts';

const WORKER_SOURCE = fileURLToPath(new URL('worker/service-worker.ts', import.meta.url));
const WORKER = 'sw.js';

export function offline(): AstroIntegration {
  return {
    name: 'shamble:offline',
    hooks: { 'astro:build:done': ({ dir }) => writeServiceWorker(fileURLToPath(dir)) },
  };
}

/** The worker carries every file's hash, so any change to the site is a new worker. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const files = builtFiles(folder)
    // Some hosts refuse to serve their error page by name.
    .filter(({ address }) => address !== WORKER && address !== '404.html')
    .map(({ address, path }) => ({
      address,
      revision: revisionOf(path),
      bytes: statSync(path).size,
    }));
  const revisions = Object.fromEntries(files.map(({ address, revision }) => [address, revision]));
  const { code } = await transformWithOxc(readFileSync(WORKER_SOURCE, 'utf8'), WORKER_SOURCE);
  const lines = [
    `const REVISIONS = ${JSON.stringify(revisions)};`,
    `const UP_FRONT = ${JSON.stringify(storedUpFront(files))};`,
    code,
  ];
  writeFileSync(join(folder, WORKER), lines.join('\n'));
}

function revisionOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 10);
}
