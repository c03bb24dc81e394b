import { decodeText, type FileEntry, readYaml, roleOf } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';

/** Text, or the bytes of a picture, a font, or a text whose encoding is not known yet. */
export type FileData = string | Uint8Array;

/** The files of a draft, by their paths. */
export type Contents = ReadonlyMap<string, FileData>;

export interface Bundle {
  readonly files: Contents;
  /** The file that is open. */
  readonly active: string;
}

export const MANIFEST = 'pack.yaml';

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);
/** Whether the validator reads a file: YAML, or a page of rules. */
export const isChecked = (path: string): boolean => isYaml(path) || roleOf(path) === 'rules-page';
export const baseName = (path: string): string => path.replace(/.*\//, '');

export const isAsset = (path: string): boolean => ['picture', 'font'].includes(roleOf(path) ?? '');

/** A text that is not UTF-8 stays as it is, until the author names its encoding. */
export function dataOf({ path, bytes }: FileEntry): FileData {
  if (isAsset(path)) return bytes;
  const { text, undecodedAt } = decodeText(bytes);
  return undecodedAt === undefined ? text : bytes;
}

export function isSameData(one: FileData | undefined, other: FileData | undefined): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

export function textsIn(contents: Contents): Map<string, string> {
  return new Map(
    [...contents].filter((file): file is [string, string] => typeof file[1] === 'string'),
  );
}

export function yamlIn(contents: Contents): Map<string, string> {
  return new Map([...textsIn(contents)].filter(([path]) => isYaml(path)));
}

/** The text under a key at the top of a file, such as its `id`, even if the file has errors. */
export function headerOf(data: FileData | undefined, key: string): string | undefined {
  const value = typeof data === 'string' && valueAt(readYaml(data).source?.data, [key]);
  return typeof value === 'string' ? value : undefined;
}

export function titleOf({ files, active }: Bundle): string {
  const titles = new Set(
    [MANIFEST, active].flatMap((path) => headerOf(files.get(path), 'title') ?? []),
  );
  return [...titles].join(': ') || active;
}

export function loneFile(path: string, text: string): Bundle {
  return { files: new Map([[path, text]]), active: path };
}

/** The wanted name, or the first of `name-2`, `name-3`… that is free. An ending stays last. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
  return name;
}
