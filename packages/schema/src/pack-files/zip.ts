import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { ContentError } from '../common/content-error.ts';
import { utf8Of } from '../read/decode.ts';
import { limits } from '../read/limits.ts';
import { type FileList, type LeftOut, leftOutFor } from './file-list.ts';
import { isClutter, isManifest, isSafePath } from './paths.ts';

/** The files of a zipped pack, without the folders that hold them all. Throws a `ContentError`. */
export function listZip(zip: Uint8Array): FileList {
  const leftOut: LeftOut[] = [];
  const paths = new Set<string>();
  let room: number = limits.packBytes;
  const objectionTo = (path: string, size: number): LeftOut['cause'] | undefined => {
    if (!isSafePath(path)) return 'unsafe-path';
    if (paths.has(path)) return 'same-path';
    return size > room ? 'too-large' : undefined;
  };
  const isWanted = ({ name, originalSize }: UnzipFileInfo): boolean => {
    const path = pathOf(name);
    if (path === '' || path.endsWith('/') || isClutter(path)) return false;
    const objection = objectionTo(path, originalSize);
    if (objection) {
      leftOut.push(leftOutFor(objection, path));
      return false;
    }
    paths.add(path);
    room -= originalSize;
    return true;
  };

  const entries = Object.entries(unzip(zip, isWanted));
  const { length } = wrapperOf([...paths]);
  const files = entries.map(([name, bytes]) => ({ path: pathOf(name).slice(length), bytes }));
  return { files, leftOut };
}

/** A zip that holds the files in one folder. */
export function zipOf(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Uint8Array {
  const entries = [...files].map(([path, data]) => [
    `${folder}/${path}`,
    typeof data === 'string' ? utf8Of(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries));
}

function unzip(
  zip: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new ContentError('It is not a zip file, or it is damaged.');
  }
}

/** PowerShell writes backslashes, and some archivers start each path with `./`. */
function pathOf(name: string): string {
  return name.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');
}

/** The folders above the pack: those that all paths share, down to a manifest, or else only one. */
function wrapperOf(paths: readonly string[]): string {
  const above = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  const top = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? '';
  const candidates = [...paths.filter(isManifest).map(above), top];
  return candidates.find((folder) => paths.every((path) => path.startsWith(folder))) ?? '';
}
