import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { subfolders } from './walk.ts';

function isPack(folder: string): boolean {
  return existsSync(join(folder, 'pack.yaml'));
}

/** Finds packs on the disk, and asks about each folder only once. */
export class PackFolders {
  readonly #enclosing = new Map<string, string | undefined>();

  /** The nearest pack at or above a folder. The search stops at the root of a git repository. */
  enclosing(folder: string): string | undefined {
    if (!this.#enclosing.has(folder)) this.#enclosing.set(folder, this.#search(folder));
    return this.#enclosing.get(folder);
  }

  /** The packs that hold these files, and the packs beside those, which they may build on. */
  around(files: readonly string[]): string[] {
    const own = new Set(files.flatMap((file) => this.enclosing(dirname(file)) ?? []));
    const parents = new Set([...own].map((pack) => dirname(pack)));
    return [...new Set([...own, ...[...parents].flatMap(subfolders).filter(isPack)])];
  }

  #search(folder: string): string | undefined {
    if (isPack(folder)) return folder;
    const parent = dirname(folder);
    return parent === folder || existsSync(join(folder, '.git'))
      ? undefined
      : this.enclosing(parent);
  }
}
