import type { StoredResults, Walkthrough } from '@shamble/render';
import type { Pack } from '@shamble/schema';

/** A pack that has passed the validator. It is plain data, so that it can cross into the pages. */
export interface PublishedPack extends Pack {
  builtIn: boolean;
  /** The text of each file, by its path inside the pack. */
  texts: Record<string, string>;
  /** The validator's verdict on each mission, by its path. */
  walkthroughs: Record<string, Walkthrough | undefined>;
  /** What the bots recorded, by the id of the mission or set-up. It may be stale. */
  results: Record<string, StoredResults>;
}
