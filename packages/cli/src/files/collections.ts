import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COLLECTION_FILE, isCollectionFile, Policies } from '@shamble/lint';
import { limits, type Policy } from '@shamble/schema';
import { withSlashes } from './paths.ts';
import { readBounded } from './read.ts';

/** Finds the `shamble.yaml` above files on the disk, and asks about each folder only once. */
export class DiskCollections {
  readonly #inFolder = new Map<string, { file: string; policies: Policies } | undefined>();

  /** The search stops at the root of a git repository. Paths are absolute. */
  above(path: string): string | undefined {
    return this.#governing(dirname(path))?.file;
  }

  policyOf(path: string): Policy | undefined {
    return this.#governing(dirname(path))?.policies.above(withSlashes(path))?.collection.policy;
  }

  ignores(path: string): boolean {
    return this.#governing(dirname(path))?.policies.ignores(withSlashes(path)) ?? false;
  }

  #governing(folder: string): { file: string; policies: Policies } | undefined {
    if (!this.#inFolder.has(folder)) this.#inFolder.set(folder, this.#search(folder));
    return this.#inFolder.get(folder);
  }

  #search(folder: string): { file: string; policies: Policies } | undefined {
    const parent = dirname(folder);
    const isTop = parent === folder || existsSync(join(folder, '.git'));
    const outer = isTop ? undefined : this.#governing(parent);
    const file = join(folder, COLLECTION_FILE);
    if (outer || !isCollectionFile(withSlashes(file)) || !existsSync(file)) return outer;
    const files = new Map([[withSlashes(file), readBounded(file, limits.bytes)]]);
    return { file, policies: new Policies(files) };
  }
}
