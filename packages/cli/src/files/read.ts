import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { onDisk } from './file-error.ts';

/** Reads at most `limit + 1` bytes: enough to tell that a file is too large, whatever its size. */
export function readBounded(path: string, limit: number): Uint8Array {
  return onDisk('read', path, () => {
    const file = openSync(path, 'r');
    try {
      const stats = fstatSync(file);
      const bytes = Buffer.allocUnsafe((stats.isFile() ? Math.min(stats.size, limit) : limit) + 1);
      let length = 0;
      while (length < bytes.length) {
        const count = readSync(file, bytes, length, bytes.length - length, null);
        if (count === 0) break;
        length += count;
      }
      return bytes.subarray(0, length);
    } finally {
      closeSync(file);
    }
  });
}
