import { normalize, resolve } from 'node:path';
import { FileError } from './file-error.ts';
import { withSlashes } from './paths.ts';
import { findYaml, isFolder } from './walk.ts';

/** A file that the user asked for. */
export interface Target {
  /** The path as the user would write it. */
  name: string;
  /** The absolute path. */
  path: string;
  /** The folder whose search found it. A file named outright has none. */
  foundIn?: string;
}

/** Turns the paths of a command line into files, each once. */
export function findTargets(paths: readonly string[]): {
  targets: Target[];
  unreadable: FileError[];
} {
  const targets = new Map<string, Target>();
  const unreadable: FileError[] = [];
  for (const given of paths) {
    try {
      if (!isFolder(given)) {
        targets.set(resolve(given), namedTarget(given));
        continue;
      }
      for (const found of findYaml(given, (error) => unreadable.push(error))) {
        const target = { ...namedTarget(found), foundIn: resolve(given) };
        if (!targets.has(target.path)) targets.set(target.path, target);
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      unreadable.push(error);
    }
  }
  return { targets: [...targets.values()], unreadable };
}

export function namedTarget(given: string): Target {
  return { name: withSlashes(normalize(given)), path: resolve(given) };
}
