import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const MANIFEST = 'pack.yaml';

export interface PackFolder {
  path: string;
  builtIn: boolean;
}

/** The folders named by SHAMBLE_PACKS, each a pack or a folder of packs. */
export function outsideFolders(root: string, setting = ''): string[] {
  return setting
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(root, folder));
}

export function packFolders(content: string, outside: readonly string[]): PackFolder[] {
  const community = join(content, 'community');
  const builtIn = foldersIn(content).filter((path) => path !== community);
  const others = [...foldersIn(community), ...outside.flatMap(packsAt)];
  return [
    ...builtIn.map((path) => ({ path, builtIn: true })),
    ...others.map((path) => ({ path, builtIn: false })),
  ];
}

function packsAt(folder: string): string[] {
  const candidates = isPack(folder) ? [folder] : foldersIn(folder);
  const packs = candidates.filter(isPack);
  if (packs.length > 0) return packs;
  throw new Error(`SHAMBLE_PACKS names ${folder}, but no ${MANIFEST} lies in it or just beneath.`);
}

function isPack(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && isContent(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
}

function isContent(name: string): boolean {
  return !name.startsWith('.') && name !== 'node_modules';
}
