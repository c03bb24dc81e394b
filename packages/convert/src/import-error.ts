import type { Skipped } from './listing.ts';

/** Nothing could be imported. The message is written for users. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly skipped: readonly Skipped[];

  constructor(message: string, skipped: readonly Skipped[] = []) {
    super(message);
    this.skipped = skipped;
  }
}
