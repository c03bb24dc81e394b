import { lstatSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Files } from '@shamble/lint';
import { type FileRole, isManifest, limits, readPack, roleOf } from '@shamble/schema';
import { ignoredByGit, listFolder } from '@shamble/schema/folder';
import { unique } from '@shamble/schema/internal';
import { DiskCollections } from './collections.ts';
import { FileError, onDisk } from './file-error.ts';
import { PackFolders } from './pack-folders.ts';
import { isInside, shortPath, withSlashes } from './paths.ts';
import { readBounded } from './read.ts';
import type { Target } from './targets.ts';

const PACK_ROLES: FileRole[] = ['yaml', 'picture', 'font', 'rules-page', 'results'];

function filesIn(folder: string, roles: FileRole[], ignored?: ReadonlySet<string>): string[] {
  const found = readPack(listFolder(folder, ignored)).files(...roles);
  return found.map(({ path }) => join(folder, path));
}

/**
 * The linter's view of the disk: some files, the rest of their packs, the packs beside, and their
 * collection with all its packs.
 */
export class DiskFiles implements Files {
  readonly #packs = new PackFolders();
  readonly #files = new Map<string, Target>();
  readonly #relative: boolean;
  #held: { key: string; bytes: Uint8Array } | undefined;

  constructor(targets: readonly Target[]) {
    const paths = targets.map(({ path }) => path);
    const collections = new DiskCollections();
    const governing = unique(paths.flatMap((path) => collections.above(path) ?? []));
    const collected = governing.flatMap((file) => filesIn(dirname(file), ['yaml', 'picture']));
    const manifests = collected.filter((path) => isManifest(withSlashes(path)));
    const packs = unique([...this.#packs.around(paths), ...manifests.map((path) => dirname(path))]);
    const ignored = ignoredByGit(packs);
    const packFiles = packs.flatMap((pack) => filesIn(pack, PACK_ROLES, ignored));
    // An ignored draft that is opened by its name still needs its pack.
    const opensIgnored = paths.some((path) => collections.ignores(path));
    const around = [
      ...governing,
      ...collected.filter((path) => roleOf(path) === 'picture'),
      ...packFiles,
    ]
      .filter((path) => opensIgnored || !collections.ignores(path))
      .map((path) => ({ name: shortPath(path), path }));
    const all = [...around, ...targets];
    // Messages quote keys, so short ones read best; but `..` would hide which pack holds a file.
    this.#relative = all.every(({ path }) => isInside(process.cwd(), path));
    for (const file of all) this.#files.set(this.keyOf(file.path), file);
  }

  keyOf(path: string): string {
    return this.#relative ? shortPath(path) : withSlashes(path);
  }

  /** What to call a file when speaking to the user. */
  nameOf(key: string): string {
    return this.#files.get(key)?.name ?? key;
  }

  keys(): Iterable<string> {
    return this.#files.keys();
  }

  /** Nothing if the file cannot be read: that is reported only when it is asked for itself. */
  get(key: string): Uint8Array | undefined {
    if (this.#held?.key === key) return this.#held.bytes;
    try {
      return this.#files.has(key) ? this.#read(key) : undefined;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

  /** Reads a file afresh, or throws. `get` then gives the same bytes, since a pipe reads once. */
  hold(key: string): Uint8Array {
    this.#held = { key, bytes: this.#read(key) };
    return this.#held.bytes;
  }

  #read(key: string): Uint8Array {
    const file = this.#files.get(key) ?? { name: key, path: resolve(key) };
    onDisk('read', file.name, () => this.#refuseEscape(file));
    const isAsset = roleOf(key) === 'picture' || roleOf(key) === 'font';
    return readBounded(file.name, isAsset ? limits.packBytes : limits.bytes);
  }

  /** A link in a stranger's pack must not put the reader's own files into a report. */
  #refuseEscape({ name, path, foundIn }: Target): void {
    const pack = this.#packs.enclosing(dirname(path));
    const fence = pack ?? foundIn;
    if (!fence || !lstatSync(path).isSymbolicLink()) return;
    if (isInside(realpathSync(fence), realpathSync(path))) return;
    const place = pack ? 'its pack' : 'the folder searched';
    throw new FileError('read', name, `it is a link to a file outside ${place}`);
  }
}
