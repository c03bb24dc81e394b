import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, onDisk } from './file-error.ts';

const NEVER_CONTENT = new Set(['.git', 'node_modules']);

/** macOS leaves a `._name` beside each file on a foreign disk or in an archive. */
const YAML_NAME = /^(?!\._).*\.ya?ml$/is;

/**
 * The YAML files in and below a folder, in a fixed order. Links to folders are not followed.
 * What cannot be searched goes to `onError`, and the search carries on.
 */
export function findYaml(folder: string, onError: (error: FileError) => void = () => {}): string[] {
  return entriesOf(folder, onError).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NEVER_CONTENT.has(entry.name) ? [] : findYaml(path, onError);
    return YAML_NAME.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()) ? [path] : [];
  });
}

export function subfolders(folder: string): string[] {
  return entriesOf(folder, () => {})
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(folder, entry.name));
}

export function isFolder(path: string): boolean {
  return onDisk('read', path, () => statSync(path).isDirectory());
}

function entriesOf(folder: string, onError: (error: FileError) => void): Dirent[] {
  try {
    const entries = onDisk('read', folder, () => readdirSync(folder, { withFileTypes: true }));
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    onError(error);
    return [];
  }
}
