import type { Catalog } from '@shamble/schema';
import type { Listing } from '../listing.ts';
import type { Draft } from './drafts.ts';
import type { Data, Slot } from './fit-card.ts';

export interface Sources {
  listing: Listing;
  drafts: readonly Draft[];
  catalog: Catalog;
}

/** A card as far as its game can tell, and the fields that are still to be tried on it. */
export type Prepared = { base: Data; slots: Slot[] } | { reprint: string };

/** How drafts become the cards of one type of deck. */
export interface Recipe {
  /** Keys of the deck that only this type has. */
  head?: Data;
  hasIds?: boolean;
  /** Whether a card can keep unknown fields. */
  hasFields?: boolean;
  prepare(draft: Draft): Prepared;
}
