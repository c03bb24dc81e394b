import { readFileSync, writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { builtFiles } from '../integrations/built-files.ts';
import { recordsOf } from './records.ts';

/** Hits share a few files, because all of them are downloaded for use offline. */
const MAX_FRAGMENTS = 32;
const STOCK_INTERFACE = /^pagefind-(.*ui|highlight)\./;

export function searchIndex(): AstroIntegration {
  return {
    name: 'shamble:search',
    hooks: {
      async 'astro:build:done'({ dir }) {
        try {
          await writeIndex(fileURLToPath(dir));
        } finally {
          await pagefind.close();
        }
      },
    },
  };
}

async function writeIndex(folder: string): Promise<void> {
  const { index } = checked(await pagefind.createIndex({ maxFragments: MAX_FRAGMENTS }));
  if (!index) throw new Error('Pagefind made no index.');
  for (const { path, address } of builtFiles(folder)) {
    if (!path.endsWith('.html')) continue;
    for (const record of recordsOf(readFileSync(path, 'utf8'), address)) {
      checked(await index.addCustomRecord(record));
    }
  }
  for (const { path, content } of checked(await index.getFiles()).files) {
    if (STOCK_INTERFACE.test(path)) continue;
    const target = join(folder, 'pagefind', path);
    await mkdir(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join('; ')}`);
  return response;
}
