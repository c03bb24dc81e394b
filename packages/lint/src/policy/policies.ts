import { type Collection, readContent } from '@shamble/schema';
import ignore, { type Ignore } from 'ignore';
import { salvage } from '../analysis/salvage.ts';
import type { Files } from '../workspace/project.ts';

export const COLLECTION_FILE = 'shamble.yaml';

export interface CollectionFile {
  file: string;
  collection: Collection;
}

interface Known extends CollectionFile {
  /** Empty, or ending in a slash. */
  prefix: string;
  ignored: Ignore;
}

/** A workflow of that name is another tool's. */
export function isCollectionFile(file: string): boolean {
  return /(?:^|\/)shamble\.yaml$/.test(file) && !/\.github\/workflows\/[^/]*$/.test(file);
}

/** Of a `shamble.yaml` with mistakes, the sound parts hold. */
export function collectionIn(input: string | Uint8Array): Collection | undefined {
  const { draft } = readContent(input);
  const content = draft && salvage(draft).content;
  return content?.kind === 'collection' ? content : undefined;
}

/** The collections among some files. A file obeys the outermost `shamble.yaml` above it, so that no pack sets its own policy. */
export class Policies {
  readonly #outermostFirst: Known[];

  constructor(files: Files) {
    this.#outermostFirst = [...files.keys()]
      .filter(isCollectionFile)
      .sort((a, b) => a.length - b.length)
      .flatMap((file) => {
        const collection = collectionIn(files.get(file) ?? '');
        if (!collection) return [];
        const ignored = ignore({ allowRelativePaths: true }).add(collection.policy?.ignore ?? []);
        return { file, collection, ignored, prefix: file.slice(0, -COLLECTION_FILE.length) };
      });
  }

  above(file: string): CollectionFile | undefined {
    return this.#above(file);
  }

  isAt(file: string): boolean {
    return this.#above(file)?.file === file;
  }

  ignores(file: string): boolean {
    const known = this.#above(file);
    return !!known && known.file !== file && known.ignored.ignores(file.slice(known.prefix.length));
  }

  #above(file: string): Known | undefined {
    return this.#outermostFirst.find(({ prefix }) => file.startsWith(prefix));
  }
}
