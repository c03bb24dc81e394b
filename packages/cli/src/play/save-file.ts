import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { FileError, systemCode } from '../files/file-error.ts';
import { checkWritable, writeFile } from '../files/write.ts';
import { note } from '../terminal.ts';

/** A save may name other files by their way from it, so its text depends on where it goes. */
export type TextAt = (path: string) => string;

/** A lock this old was left by a process that was killed as it wrote. */
const STALE_LOCK_MS = 10_000;

export function bytesOf(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** Replaces a file if it still holds these bytes and no other game is doing so, and says whether. */
function replaceUnchanged(path: string, bytes: Buffer, text: string): boolean {
  const lock = `${path}.lock`;
  try {
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (since !== undefined && Date.now() - since > STALE_LOCK_MS)
      rmSync(lock, { recursive: true });
    mkdirSync(lock);
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return false;
  }
  try {
    if (!bytesOf(path)?.equals(bytes)) return false;
    writeFile(path, text, { overwrite: true });
    return true;
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

/** Where one game is saved. It replaces only what it wrote or opened, and only if that is unchanged. */
export class SaveFile {
  #path: string;
  /** What it last knew to be in each file that it may replace. */
  readonly #own = new Map<string, Buffer>();

  /** `bytes` is what the file at the path holds, if that may be replaced. */
  constructor(path: string, bytes?: Buffer) {
    this.#path = path;
    if (bytes) this.#own.set(resolve(path), bytes);
  }

  /** Leaves the last save as it is, so that the next goes to a new file. */
  disown(): void {
    this.#own.delete(resolve(this.#path));
  }

  /** Returns the path written, which is another where the file is not its own. */
  write(textAt: TextAt): string {
    if (this.#replaceOwn(this.#path, textAt)) return this.#path;
    const wasOwn = this.#own.has(resolve(this.#path));
    const taken = this.#path;
    try {
      this.#path = this.#writeNew(taken, textAt);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      note(error.message);
      this.#path = this.#writeNew(join(tmpdir(), basename(taken)), textAt);
    }
    if (wasOwn && this.#path !== taken)
      note(`${taken} stays as it is, and this game is saved to ${this.#path}.`);
    return this.#path;
  }

  /** Writes the game as it stands to a file that later saves leave alone. */
  snapshot(path: string, textAt: TextAt, overwrite: boolean): void {
    if (this.#replaceOwn(path, textAt)) return;
    checkWritable(path, { overwrite, sparesContent: true });
    this.#writeTo(path, textAt, overwrite);
  }

  #replaceOwn(path: string, textAt: TextAt): boolean {
    const bytes = this.#own.get(resolve(path));
    if (!bytes) return false;
    const text = textAt(path);
    try {
      if (!replaceUnchanged(path, bytes, text)) return false;
    } catch (error) {
      if (error instanceof FileError) return false;
      throw error;
    }
    this.#own.set(resolve(path), Buffer.from(text));
    return true;
  }

  /** Takes the name, or else the first that is free of `name-2.replay.yaml` and so on. */
  #writeNew(name: string, textAt: TextAt): string {
    for (let number = 1; ; number++) {
      const path = number === 1 ? name : name.replace(/(?:\.[a-z]+)*$/i, `-${number}$&`);
      if (existsSync(path)) continue;
      try {
        this.#writeTo(path, textAt, false);
        return path;
      } catch (error) {
        // Another game may have taken the name in the same instant.
        if (!existsSync(path)) throw error;
      }
    }
  }

  #writeTo(path: string, textAt: TextAt, overwrite: boolean): void {
    const text = textAt(path);
    writeFile(path, text, { overwrite });
    this.#own.set(resolve(path), Buffer.from(text));
  }
}
