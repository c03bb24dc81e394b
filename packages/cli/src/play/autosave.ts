import type { Move } from '@shamble/engine';
import type { Session } from '@shamble/play';
import type { Progress, Replay } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { FileError } from '../files/file-error.ts';
import { checkWritable } from '../files/write.ts';
import { note } from '../terminal.ts';
import type { PlayOptions } from './options.ts';
import { bytesOf, SaveFile, type TextAt } from './save-file.ts';

const SAVE_WITHIN_MS = 200;

/** The file that a game goes on from, or the name that a new one gets. */
export interface Origin {
  readonly path: string;
  /** What the file held before it was read, so that no later change of it is missed. */
  readonly bytes?: Buffer | undefined;
}

/** Keeps a game or campaign on the disk as it is played. */
export class Autosave {
  readonly #file: SaveFile;
  readonly #textAt: TextAt;
  readonly #isOn: boolean;
  #isBehind: boolean;
  /** The last move that the player has had saved, or found in the file. */
  #kept: Move | undefined;
  #session: Session | undefined;
  #written: string | undefined;
  #savedRound: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    origin: Origin,
    { save, force }: PlayOptions,
    contentAt: (path: string) => Replay | Progress,
  ) {
    if (save) checkWritable(save, { overwrite: force, sparesContent: true });
    this.#file = save ? new SaveFile(save, bytesOf(save)) : new SaveFile(origin.path, origin.bytes);
    const opened = origin.bytes?.toString();
    this.#textAt = (path) => savedText(contentAt(path), opened);
    this.#isOn = save !== false;
    this.#isBehind = Boolean(save);
  }

  /** The file that it last wrote by itself. */
  get written(): string | undefined {
    return this.#written;
  }

  follow(session: Session): void {
    this.#session = session;
    this.#kept = session.match.moves.at(-1);
    // The file is the only record of the game as the earlier rules played it.
    if (session.hasParted) this.#file.disown();
    let { state } = session.match;
    session.onChange(() => {
      if (state !== session.match.state) this.noteChange();
      state = session.match.state;
    });
  }

  noteChange(): void {
    this.#isBehind = true;
    this.#timer ??= setTimeout(() => this.tryToCatchUp(), SAVE_WITHIN_MS);
  }

  /** People can wait for each answer to be saved. A script's game is saved once a round at least. */
  beforeQuestion(isLive: boolean): void {
    if (isLive || this.#session?.round !== this.#savedRound) this.tryToCatchUp();
  }

  /** Saves what has changed, unless the players asked for no saves. */
  catchUp(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isOn && this.#isBehind) this.#write();
  }

  /** As `catchUp`, in the middle of play, which a full disk need not stop. */
  tryToCatchUp(): void {
    try {
      this.catchUp();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      note(`The game is not saved. ${error.message}`);
    }
  }

  /** Saves at the player's word, and returns the path. A file that they name is a snapshot. */
  save(path: string | undefined, overwrite: boolean): string {
    if (path !== undefined) {
      this.#file.snapshot(path, this.#textAt, overwrite);
      return path;
    }
    const written = this.#write();
    this.#kept = this.#session?.match.moves.at(-1);
    return written;
  }

  #write(): string {
    // After an undo, the file holds moves that this game lacks.
    if (this.#kept && !this.#session?.match.moves.includes(this.#kept)) {
      this.#file.disown();
      this.#kept = undefined;
    }
    this.#written = this.#file.write(this.#textAt);
    this.#isBehind = false;
    this.#savedRound = this.#session?.round;
    return this.#written;
  }
}
