import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Art, readArt } from '@shamble/render';
import type { FileEntry } from '@shamble/schema';
import { listFolder } from '@shamble/schema/folder';
import { UsageError } from '../exit.ts';
import { note, safeLine } from '../terminal.ts';

function filesAt(path: string): FileEntry[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`--art names ${path}, and there is no such file or folder.`);
  if (!stats.isDirectory()) return [{ path, bytes: readFileSync(path) }];
  // A pack is known by its folder's name. Art is rightly ignored by git, and is read all the same.
  return listFolder(path, new Set()).files.map((file) => ({
    path: resolve(path, file.path),
    get bytes() {
      return file.bytes;
    },
  }));
}

/** The art packs in some zips and folders. */
export function loadArt(paths: readonly string[]): Art {
  const { art, warnings } = readArt(paths.flatMap(filesAt));
  for (const warning of warnings) note(safeLine(warning));
  return art;
}
