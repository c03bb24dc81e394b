import { ContentError } from '@shamble/schema';
import { report } from './problems.ts';
import { type Reading, readSite } from './read-site.ts';
import type { Settings } from './settings.ts';

/** The collection as it is on the disk. It is read and checked once, and again after a change. */
export class CurrentSite {
  readonly settings: Settings;
  #known: Reading | ContentError | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** Why the site cannot be published, if it cannot. */
  get fault(): ContentError | undefined {
    const outcome = this.#outcome();
    return outcome instanceof ContentError ? outcome : undefined;
  }

  /** Throws the `fault`. */
  read(): Reading {
    const outcome = this.#outcome();
    if (outcome instanceof ContentError) throw outcome;
    return outcome;
  }

  /** Until the packs are mended, every game counts as shown. */
  shows(pack: string): boolean {
    return this.fault !== undefined || this.read().site.shown.includes(pack);
  }

  forget(): void {
    this.#known = undefined;
  }

  #outcome(): Reading | ContentError {
    if (this.#known) return this.#known;
    try {
      this.#known = readSite(this.settings);
      report(this.#known.problems, this.settings);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.#known = error;
    }
    return this.#known;
  }
}
