import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Files, Policies } from '@shamble/lint';
import { ContentError, type FileEntry, isManifest, isPublished, roleOf } from '@shamble/schema';
import { listFolder } from '@shamble/schema/folder';
import { groupBy } from '@shamble/schema/internal';
import { CONTENT, type Settings } from './settings.ts';

export type Origin = 'built-in' | 'collection' | 'outside';

export interface PackFolder {
  /** Absolute, with forward slashes and one at the end. So are the keys of the files. */
  prefix: string;
  origin: Origin;
  /** Its files, but for those of a pack inside it. */
  paths: string[];
}

export interface Sources {
  files: Files;
  folders: PackFolder[];
  /** YAML files in no pack. */
  loose: string[];
  /** What was seen and could not be read. */
  leftOut: { path: string; reason: string }[];
}

/** What lies beside the built-in packs is Shamble's own collection, and no part of another. */
const SHAMBLES_OWN = /^(?:shamble\.yaml$|community\/)/;

export function prefixOf(folder: string): string {
  return join(folder, sep).replaceAll(sep, '/');
}

/** Finds the files of the built-in packs and of the collection, less those that it ignores. */
export function findSources({ folder, outside }: Settings): Sources {
  const entries = new Map<string, FileEntry>();
  const origins = new Map<string, Origin>();
  const leftOut = new Map<string, string>();
  const isOurs = folder === CONTENT;
  const roots = [CONTENT, ...(isOurs ? [] : [folder]), ...outside];
  const originOf = (root: string, path: string): Origin => {
    if (root !== CONTENT) return root === folder ? 'collection' : 'outside';
    return path.startsWith('community/') ? 'collection' : 'built-in';
  };

  for (const root of roots) {
    const list = existsSync(root) ? listFolder(root) : { files: [], leftOut: [] };
    const published = list.files.filter(({ path }) => isPublished(path));
    for (const entry of published) {
      if (root === CONTENT && !isOurs && SHAMBLES_OWN.test(entry.path)) continue;
      const key = prefixOf(root) + entry.path;
      entries.set(key, entry);
      if (isManifest(key)) origins.set(key.replace(/[^/]*$/, ''), originOf(root, entry.path));
    }
    for (const { path, reason } of list.leftOut) leftOut.set(prefixOf(root) + path, reason);
    if (!published.some(({ path }) => isManifest(path))) {
      throw new ContentError(`There is no pack.yaml in or below ${root}, so nothing to publish.`);
    }
  }

  const files: Files = { keys: () => entries.keys(), get: (key) => entries.get(key)?.bytes };
  const policies = new Policies(files);
  for (const key of entries.keys()) if (policies.ignores(key)) entries.delete(key);

  const deepestFirst = [...origins.keys()].sort((a, b) => b.length - a.length);
  const byPack = new Map(
    groupBy([...entries.keys()], (key) => deepestFirst.find((one) => key.startsWith(one)) ?? ''),
  );
  const folders = [...origins].map(([prefix, origin]) => {
    const paths = (byPack.get(prefix) ?? []).map((key) => key.slice(prefix.length));
    return { prefix, origin, paths: paths.filter(isPublished) };
  });
  return {
    files,
    folders: folders.filter(({ paths }) => paths.some(isManifest)),
    loose: (byPack.get('') ?? []).filter((key) => roleOf(key) === 'yaml'),
    leftOut: [...leftOut]
      .filter(([key]) => !policies.ignores(key) && isPublished(key.slice(prefixOf(folder).length)))
      .map(([key, reason]) => ({ path: key, reason })),
  };
}
