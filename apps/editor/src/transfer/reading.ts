// Files from the author's device, as a draft holds them.
import {
  ContentError,
  type FileEntry,
  type FileList,
  isPublished,
  readPack,
} from '@shamble/schema';
import { listZip } from '@shamble/schema/zip';
import { type Bundle, type Contents, dataOf, isYaml } from '../draft/contents.ts';
import { Unopenable } from '../storage/packing.ts';
import { notify } from '../ui/notices.tsx';

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export async function entriesOf(files: Iterable<File>): Promise<FileEntry[]> {
  const read = async (file: File): Promise<FileEntry> => ({
    path: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  return Promise.all([...files].map(read)).catch(() => {
    throw new Unopenable('It could not be read. If it is a folder, use Open a folder, or zip it.');
  });
}

/** Asks for files. If the author cancels, there are none. */
export function pickFiles(multiple = true): Promise<FileEntry[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(entriesOf(input.files ?? [])));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

function unzipped(entries: readonly FileEntry[]): FileList {
  try {
    const lists = entries.map(
      (file): FileList => (isZip(file.path) ? listZip(file.bytes) : { files: [file] }),
    );
    return {
      files: lists.flatMap(({ files }) => files),
      leftOut: lists.flatMap(({ leftOut = [] }) => leftOut),
    };
  } catch (error) {
    throw error instanceof ContentError ? new Unopenable(error.message) : error;
  }
}

/** The file to show first: a mission, if there is one. */
export function firstOf(files: Contents): string {
  const paths = [...files.keys()].sort();
  const yaml = paths.filter((path) => isYaml(path) && isPublished(path));
  return yaml.find((path) => path.startsWith('missions/')) ?? yaml[0] ?? paths[0] ?? '';
}

/** The files that a pack can use, with those of any zip. The rest are named in a notice. */
export function bundleOf(entries: readonly FileEntry[]): Bundle {
  const pack = readPack(unzipped(entries));
  const usable = pack.files('yaml', 'picture', 'font', 'rules-page', 'results', 'note');
  const leftOut = pack.leftOut.map(({ path, reason }) => `${path} was left out: ${reason}.`);
  if (leftOut.length > 0) notify(leftOut.join(' '), 'warning');
  if (usable.length === 0) throw new Unopenable('It holds no file that Shamble reads.');
  const files = new Map(usable.map((file) => [file.path, dataOf(file)]));
  return { files, active: firstOf(files) };
}
