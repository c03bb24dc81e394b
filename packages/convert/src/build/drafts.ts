import { type Copies, MAIN_PILE } from '@shamble/schema';
import type { Listing, Origin } from '../listing.ts';
import { isCardKey } from './schema-keys.ts';

const MAX_COPIES = 1000;

/** One card, with its copies from every line that lists it. */
export interface Draft {
  origins: Origin[];
  name: string;
  piles: Map<string, number>;
  fields: Map<string, string>;
}

/** Entries are one card if all that is said of them is the same. */
export function draftsOf(listing: Listing): Draft[] {
  const drafts = new Map<string, Draft>();
  for (const { origin, name, count, pile, fields } of listing.entries) {
    const key = JSON.stringify([name, [...fields].sort()]);
    const draft: Draft = drafts.get(key) ?? {
      origins: [],
      name,
      piles: new Map(),
      fields: new Map(fields),
    };
    const copies = (draft.piles.get(pile) ?? 0) + count;
    if (copies > MAX_COPIES) {
      listing.skip(origin, `a card can have at most ${MAX_COPIES} copies, not ${copies}`);
      continue;
    }
    draft.origins.push(origin);
    draft.piles.set(pile, copies);
    drafts.set(key, draft);
  }
  return [...drafts.values()];
}

export function copiesOf({ piles }: Draft): Copies {
  return (piles.size === 1 ? piles.get(MAIN_PILE) : undefined) ?? Object.fromEntries(piles);
}

const NO_RULE = ['set', 'number', 'token', 'flavor', 'picture', 'provenance'];

/** Whether the source says nothing of what the card does: only its name, printing, price and so on. */
export function isBare(keys: Iterable<string>): boolean {
  return [...keys].every((key) => NO_RULE.includes(key) || !(key === 'corner' || isCardKey(key)));
}
