import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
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
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      REVISIONS: JSON.stringify(revisions),
      UP_FRONT: JSON.stringify(storedUpFront(files)),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: WORKER_SOURCE, formats: ['iife'], name: 'worker', fileName: () => WORKER },
    },
  });
}

function revisionOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);
}
