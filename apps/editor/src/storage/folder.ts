// A draft's folder on the disk, through the File System Access API.
import { batch, signal } from '@preact/signals';
import { roleOf } from '@shamble/schema';
import { counted, isRecord, messageOf } from '@shamble/schema/internal';
import { type Contents, dataOf, type FileData, isSameData } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import { notify } from '../ui/notices.tsx';
import { store } from './autosave.ts';
import { keyOf } from './draft-store.ts';

declare global {
  interface FileSystemDirectoryHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    values(): AsyncIterable<FileSystemDirectoryHandle | FileSystemFileHandle>;
  }
}

const LOOK_EVERY_MS = 2000;
const WRITING = { mode: 'readwrite' } as const;

/** The files of a folder that a pack can use. A file is read again only when it has changed. */
export class Disk {
  readonly handle: FileSystemDirectoryHandle;
  readonly #read = new Map<string, { stamp: string; data: FileData }>();

  constructor(handle: FileSystemDirectoryHandle) {
    this.handle = handle;
  }

  /** With `only`, it does not look beyond those paths. */
  async contents(
    only?: readonly string[],
    folder = this.handle,
    above = '',
  ): Promise<Map<string, FileData>> {
    const found = new Map<string, FileData>();
    for await (const entry of folder.values()) {
      const path = above + entry.name;
      const isWanted = only?.some((own) => own === path || own.startsWith(`${path}/`));
      if (!(isWanted ?? !/^(\.|node_modules$)/.test(entry.name))) continue;
      if (entry.kind === 'directory')
        for (const file of await this.contents(only, entry, `${path}/`)) found.set(...file);
      else if (roleOf(path)) found.set(path, await this.#dataOf(path, await entry.getFile()));
    }
    return found;
  }

  /** The browser writes beside the file and then swaps the two, so none is ever half written. */
  async write(path: string, data: FileData | undefined): Promise<void> {
    const steps = path.split('/');
    const name = steps.pop() ?? '';
    let folder = this.handle;
    for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true });
    this.#read.delete(path);
    if (data === undefined) return folder.removeEntry(name);
    const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await stream.write(typeof data === 'string' ? data : data.slice());
    await stream.close();
  }

  async #dataOf(path: string, file: File): Promise<FileData> {
    const [stamp, known] = [`${file.lastModified}/${file.size}`, this.#read.get(path)];
    if (known?.stamp === stamp) return known.data;
    const data = dataOf({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
    this.#read.set(path, { stamp, data });
    return data;
  }
}

function changed(contents: Contents, changes: Iterable<[string, FileData | undefined]>): Contents {
  const result = new Map(contents);
  for (const [path, data] of changes)
    if (data === undefined) result.delete(path);
    else result.set(path, data);
  return result;
}

/** Keeps a draft and a folder in step. Changes on the disk come in by themselves; Save writes. */
export class Folder {
  /** After a reload, the browser wants the author's word again. */
  readonly isAllowed = signal(true);
  /** The files that have changed on both sides, as the disk has them. */
  readonly clashes = signal<ReadonlyMap<string, FileData | undefined>>(new Map());
  readonly #draft: Draft;
  readonly #disk: Disk;
  /** The draft is all of the folder, and not some files among others. */
  readonly #isWhole: boolean;
  /** What both sides last agreed on. */
  readonly #base = signal<Contents>(new Map());
  #queue: Promise<unknown> = Promise.resolve();

  constructor(draft: Draft, disk: Disk, base: Contents, isWhole: boolean) {
    this.#draft = draft;
    this.#disk = disk;
    this.#isWhole = isWhole;
    this.#base.value = base;
    draft.folder.value = this;
    draft.watch(() => {
      if (draft.folder.value !== this) return undefined;
      const [id, link] = [
        draft.autosave.id.value,
        { handle: disk.handle, base: this.#base.value, isWhole },
      ];
      // If it cannot be stored, the folder must only be picked again after a reload.
      if (id)
        store.database.transact((own) => own.put(keyOf.folder(id), link)).catch(() => undefined);
      const timer = setInterval(() => !document.hidden && this.look(), LOOK_EVERY_MS);
      return () => clearInterval(timer);
    });
  }

  /** Links a stored draft to the folder that it had, if any. */
  static async recall(draft: Draft): Promise<void> {
    const link = await store.database.get(keyOf.folder(draft.autosave.id.peek() ?? ''));
    if (
      !isRecord(link) ||
      !(link.handle instanceof FileSystemDirectoryHandle && link.base instanceof Map)
    )
      return;
    const isAllowed = (await link.handle.queryPermission(WRITING)) === 'granted';
    const folder = new Folder(draft, new Disk(link.handle), link.base, link.isWhole === true);
    folder.isAllowed.value = isAllowed;
    await folder.look();
  }

  get name(): string {
    return this.#disk.handle.name;
  }

  /** The paths that Save would write or delete. */
  get unsaved(): string[] {
    const [{ contents }, base] = [this.#draft, this.#base.value];
    const paths = new Set([...contents.keys(), ...base.keys()]);
    return [...paths].filter((path) => !isSameData(contents.get(path), base.get(path)));
  }

  async reconnect(): Promise<void> {
    this.isAllowed.value = (await this.#disk.handle.requestPermission(WRITING)) === 'granted';
    await this.look();
  }

  /** Takes in what has changed on the disk. A file that is being replaced just now waits for the next look. */
  look(): Promise<unknown> {
    return this.#inTurn(async () => this.isAllowed.peek() && this.#takeIn()).catch(() => undefined);
  }

  /** Writes the draft's changes, but never over a change on the disk. */
  async save(): Promise<void> {
    try {
      if (!this.isAllowed.peek()) await this.reconnect();
      await this.#inTurn(async () => {
        await this.#takeIn();
        const { contents } = this.#draft;
        // Deletions come last, so that a renamed file is never missing from the disk.
        const paths = this.unsaved.filter((path) => !this.clashes.peek().has(path));
        for (const path of paths) {
          const isRecased =
            !contents.has(path) &&
            paths.some((own) => own !== path && own.toLowerCase() === path.toLowerCase());
          if (!isRecased) await this.#disk.write(path, contents.get(path));
          this.#base.value = changed(this.#base.peek(), [[path, contents.get(path)]]);
        }
        if (paths.length > 0) notify(`Saved ${counted(paths.length, 'file')} in "${this.name}".`);
      });
    } catch (error) {
      notify(`The folder "${this.name}" could not be written. ${messageOf(error)}`, 'warning');
    }
  }

  /** Settles a clash. The side that loses stays among the draft's versions, or on the disk until Save. */
  async resolve(path: string, winner: 'folder' | 'draft'): Promise<void> {
    const theirs = this.clashes.peek().get(path);
    if (winner === 'folder') await this.#draft.autosave.keepVersion(false);
    batch(() => {
      this.clashes.value = new Map([...this.clashes.peek()].filter(([own]) => own !== path));
      this.#agree([[path, theirs]], winner === 'folder' ? [[path, theirs]] : []);
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #agree(agreed: [string, FileData | undefined][], taken: [string, FileData | undefined][]): void {
    if (agreed.length > 0) this.#base.value = changed(this.#base.peek(), agreed);
    const contents = changed(this.#draft.contents, taken);
    if (taken.length > 0 && contents.size > 0) this.#draft.change(contents);
  }

  async #takeIn(): Promise<void> {
    const known = [...this.#draft.contents.keys(), ...this.#base.peek().keys()];
    const disk = await this.#disk.contents(known);
    if (this.#isWhole) for (const file of await this.#disk.contents()) disk.set(...file);
    const [{ contents }, base] = [this.#draft, this.#base.peek()];
    const news = [...new Set([...disk.keys(), ...base.keys()])]
      .filter((path) => !isSameData(disk.get(path), base.get(path)))
      .map((path): [string, FileData | undefined] => [path, disk.get(path)]);
    const differing = news.filter(([path, data]) => !isSameData(contents.get(path), data));
    const taken = differing.filter(([path]) => isSameData(contents.get(path), base.get(path)));
    const clashes = differing.filter((change) => !taken.includes(change));
    batch(() => {
      if (clashes.length + this.clashes.peek().size > 0) this.clashes.value = new Map(clashes);
      this.#agree(
        news.filter((change) => !clashes.includes(change)),
        taken,
      );
    });
    if (taken.length > 0)
      notify(
        `Changed in the folder: ${taken.map(([path]) => path).join(', ')}. Undo brings back what you had.`,
      );
  }
}
