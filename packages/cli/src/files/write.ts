import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { FileError, onDisk, systemCode } from './file-error.ts';

type Data = string | Uint8Array;

interface WriteOptions {
  /** Whether the user asked for existing files to be replaced, as with `--force`. */
  overwrite?: boolean | undefined;
}

/** Writes the whole file or nothing, making its folders. */
export function writeFile(path: string, data: Data, options: WriteOptions = {}): void {
  onDisk('write', path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, is written to and never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, data);
    const target = existing ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    const draft = join(dirname(target), `.shamble-${randomUUID()}`);
    try {
      writeFileSync(draft, data, { flush: true });
      if (existing) chmodSync(draft, existing.mode);
      if (options.overwrite) renameSync(draft, target);
      else moveIfFree(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Writes several files, and none of them if one is in the way. */
export function writeFiles(files: ReadonlyMap<string, Data>, options: WriteOptions = {}): void {
  for (const path of files.keys()) checkWritable(path, options);
  for (const [path, data] of files) writeFile(path, data, options);
}

/** Refuses now what `writeFile` would refuse later, for use before long work. */
export function checkWritable(path: string, { overwrite }: WriteOptions = {}): void {
  const existing = onDisk('write', path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory()) throw new FileError('write', path, 'it is a folder');
  if (existing?.isFile() && !overwrite) throw inTheWay(path);
}

function moveIfFree(draft: string, path: string): void {
  try {
    // Unlike a rename, a link fails if the name was taken a moment ago.
    linkSync(draft, path);
  } catch (error) {
    if (systemCode(error) === 'EEXIST' || existsSync(path)) throw inTheWay(path);
    // Some disks, such as memory sticks, have no links.
    renameSync(draft, path);
  }
}

function inTheWay(path: string): FileError {
  return new FileError('write', path, 'it exists already. Add --force to replace it');
}
