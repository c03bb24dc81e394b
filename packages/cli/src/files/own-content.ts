import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Whether a manifest is one that the built-in packs are compiled from, in a clone of Shamble. */
export function isBuiltInSource(manifest: string): boolean {
  const content = dirname(dirname(resolve(manifest)));
  return basename(content) === 'content' && existsSync(join(content, '../packages/packs/scripts'));
}
