import { type Copies, MAIN_PILE } from '@shamble/schema';
import type { Listing, Origin } from '../listing.ts';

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

/** Removes a field and gives its value. */
export function take({ fields }: Draft, key: string): string | undefined {
  const value = fields.get(key);
  fields.delete(key);
  return value;
}

/** Whether the source gives no more than a name and a printing. */
export function isBare({ fields }: Draft): boolean {
  const printing = ['set', 'collector-number', 'labels', 'token', 'scryfall-id', 'image'];
  return [...fields.keys()].every((key) => printing.includes(key));
}
