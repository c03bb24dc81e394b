// The one entry point of the libraries that needs Node.
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type FileEntry, type FileList, type LeftOut, leftOutFor } from './file-list.ts';
import { ignoredByGit } from './git-ignored.ts';
import { isClutter } from './paths.ts';

export { ignoredByGit };

/**
 * The files in and below a folder, in a fixed order, without what git ignores. Nothing outside the
 * folder is reached, so that a stranger's link cannot bring the reader's own files in.
 */
export function listFolder(folder: string, ignored = ignoredByGit([folder])): Required<FileList> {
  const root = resolve(folder);
  const files: FileEntry[] = [];
  const leftOut: LeftOut[] = [];
  const search = (above: string): void => {
    const entries = entriesOf(join(root, above));
    if (!entries) leftOut.push(leftOutFor('closed-folder', above.slice(0, -1)));
    for (const entry of entries ?? []) {
      const path = above + entry.name;
      const onDisk = join(root, path);
      if (isClutter(entry.name) || ignored.has(onDisk)) continue;
      const objection = entry.isSymbolicLink() ? objectionToLink(onDisk, root) : undefined;
      if (objection) leftOut.push(leftOutFor(objection, path));
      else if (entry.isDirectory()) search(`${path}/`);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(entryAt(path, onDisk));
    }
  };
  search('');
  return { files, leftOut };
}

function entryAt(path: string, onDisk: string): FileEntry {
  return {
    path,
    get bytes() {
      return readFileSync(onDisk);
    },
  };
}

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return undefined;
  }
}

function objectionToLink(link: string, root: string): LeftOut['cause'] | undefined {
  try {
    if (statSync(link).isDirectory()) return 'linked-folder';
    return realpathSync(link).startsWith(join(realpathSync(root), sep))
      ? undefined
      : 'outside-link';
  } catch {
    return 'broken-link';
  }
}
