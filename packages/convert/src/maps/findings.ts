import type { LeftOut, Note } from '../listing.ts';
import type { Picture } from './picture-map.ts';

/** What an import has guessed or left out. */
export class Findings {
  readonly skipped: LeftOut[] = [];
  readonly notes: Note[] = [];

  leaveOut({ asset, line, place }: Picture, reason: string): void {
    const steps = asset.split('/');
    const text = `${steps.at(-1)} of ${steps[0]}${place ? `, at ${place}` : ''}`;
    this.skipped.push({ line, text, reason });
  }

  /** Each sentence is said once. */
  note(message: string, line?: number): void {
    if (!this.notes.some((note) => note.message === message))
      this.notes.push({ message, ...(line !== undefined && { line }) });
  }
}
