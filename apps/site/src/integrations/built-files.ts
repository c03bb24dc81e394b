import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export interface BuiltFile {
  path: string;
  /** Relative to the site's base; a folder's index.html has the folder's address. */
  address: string;
}

export function builtFiles(folder: string): BuiltFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => {
      const address = relative(folder, path).split(sep).map(encodeURI).join('/');
      return { path, address: address.replace(/(^|\/)index\.html$/, '$1') };
    });
}
