import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { limits, readContent } from '@shamble/schema';
import { FileError, onDisk, systemCode } from './file-error.ts';
import { readBounded } from './read.ts';

type Data = string | Uint8Array;

export interface WriteOptions {
  /** Whether the user asked for existing files to be replaced, as with `--force`. */
  overwrite?: boolean | undefined;
  /** The file that the data was made from, which is never replaced. */
  source?: string | undefined;
  /** The data is a picture, a report or a save, which never takes the place of what an author wrote. */
  sparesContent?: boolean;
}

/** Writes the whole file or nothing, making its folders. */
export function writeFile(path: string, data: Data, options: WriteOptions = {}): void {
  onDisk('write', path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, is written to and never replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, data);
    checkWritable(path, options);
    const target = existing ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    const draft = join(dirname(target), `.shamble-${randomUUID()}`);
    try {
      writeFileSync(draft, data, { flush: true });
      if (!options.overwrite) moveIfFree(draft, path);
      else if (!existing || takesPlaceOf(existing, draft)) renameSync(draft, target);
      else writeFileSync(target, data, { flush: true });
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
export function checkWritable(path: string, options: WriteOptions = {}): void {
  const { overwrite, source, sparesContent } = options;
  const existing = onDisk('write', path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory()) throw new FileError('write', path, 'it is a folder');
  if (!existing?.isFile()) return;
  if (source !== undefined && isSameFile(path, source)) {
    throw new FileError('write', path, 'it is the file that is being read. Choose another name');
  }
  const kind = sparesContent ? authoredKindOf(path) : undefined;
  if (kind)
    throw new FileError('write', path, `it is a file of the kind "${kind}". Choose another name`);
  if (!overwrite) throw inTheWay(path);
  // A rename would get round the file's own permissions.
  if ((existing.mode & 0o222) === 0) throw new FileError('write', path, 'it is read-only');
  onDisk('write', path, () => accessSync(path, constants.W_OK));
}

function authoredKindOf(path: string): string | undefined {
  if (!/\.ya?ml$/i.test(path)) return undefined;
  const kind = readContent(onDisk('write', path, () => readBounded(path, limits.bytes))).draft
    ?.kind;
  return kind === 'replay' || kind === 'progress' ? undefined : kind;
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return a?.dev === b?.dev && a?.ino === b?.ino;
}

/** Gives the draft the file's owner and mode. Not if the file has other names, or we may not. */
function takesPlaceOf({ uid, gid, mode, nlink }: Stats, draft: string): boolean {
  try {
    const own = statSync(draft);
    if (own.uid !== uid || own.gid !== gid) chownSync(draft, uid, gid);
    chmodSync(draft, mode);
    return nlink === 1;
  } catch {
    return false;
  }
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
