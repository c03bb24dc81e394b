import { UsageError } from '../exit.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
};

export class FileError extends UsageError {
  readonly verb: 'read' | 'write';
  readonly path: string;

  constructor(verb: 'read' | 'write', path: string, reason: string) {
    super(`Cannot ${verb} ${path}: ${reason}.`);
    this.verb = verb;
    this.path = path;
  }
}

/** The code of an error from the operating system. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error
    ? String(error.code)
    : undefined;
}

/** Runs a step that touches the disk, and puts the system's refusal into plain words. */
export function onDisk<T>(verb: 'read' | 'write', path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw refusal(verb, path, error);
  }
}

/** A `FileError` for an error of the operating system, and any other error as it is. */
export function refusal(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  return new FileError(verb, path, REASONS[code] ?? `the system answered ${code}`);
}
