import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { FileError } from '../files/file-error.ts';
import { writeFile } from '../files/write.ts';
import { note } from '../terminal.ts';

export interface SaveOptions {
  readonly overwrite?: boolean | undefined;
}

interface Start {
  /** Where the player wants the game saved. */
  readonly path?: string | undefined;
  /** The file there now may be replaced. */
  readonly owned?: boolean | undefined;
}

function bytesOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** The name, or else the first that is free of `name-2.replay.yaml` and so on. */
function freeName(name: string): string {
  let path = name;
  for (let number = 2; existsSync(path); number++) {
    path = name.replace(/(?:\.[a-z]+)*$/i, `-${number}$&`);
  }
  return path;
}

/** Where one game is saved. It replaces only its own last save, and only if no one has changed it. */
export class SaveSlot {
  #path: string;
  #own: Buffer | undefined;

  constructor(defaultName: string, { path, owned }: Start = {}) {
    this.#path = path ?? defaultName;
    this.#own = owned ? bytesOf(this.#path) : undefined;
  }

  /** Leaves the last save as it is, so that the next goes to a new file. */
  disown(): void {
    this.#own = undefined;
  }

  /** Returns the path written. A path that the player names is never swapped for another. */
  write(text: string, named?: string, { overwrite }: SaveOptions = {}): string {
    const isOwn =
      resolve(named ?? this.#path) === resolve(this.#path) &&
      this.#own !== undefined &&
      bytesOf(this.#path)?.equals(this.#own);
    if (named !== undefined) return this.#writeTo(named, text, isOwn || overwrite);
    try {
      return this.#writeTo(isOwn ? this.#path : freeName(this.#path), text, isOwn);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      note(error.message);
      return this.#writeTo(freeName(join(tmpdir(), basename(this.#path))), text, false);
    }
  }

  #writeTo(path: string, text: string, overwrite: boolean | undefined): string {
    writeFile(path, text, { overwrite });
    this.#path = path;
    this.#own = Buffer.from(text);
    return path;
  }
}
