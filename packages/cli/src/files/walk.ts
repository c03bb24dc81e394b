import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk, systemCode } from './file-error.ts';

export function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(folder, entry.name))
      .sort();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return [];
  }
}

export function isFolder(path: string): boolean {
  return onDisk('read', path, () => statSync(path).isDirectory());
}
