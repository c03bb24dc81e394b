import { copiesByPile, type Deck, MAIN_PILE, readContent } from '@shamble/schema';
import { writeYaml } from '@shamble/schema/yaml';
import { buildDeck, type ImportOptions } from './build/build-deck.ts';
import { ImportError } from './import-error.ts';
import type { Note, Skipped, Source } from './listing.ts';
import { readListing } from './read/read-listing.ts';

export interface ImportReport {
  source: Source;
  /** The number of cards in each pile. */
  piles: Record<string, number>;
  /** Every line that is not in the deck. */
  skipped: Skipped[];
  notes: Note[];
}

export interface Imported {
  deck: Deck;
  yaml: string;
  report: ImportReport;
}

/** Reads another tool's deck, in whichever format it is. Throws an `ImportError` if it holds none. */
export function importDeck(input: string | Uint8Array, options: ImportOptions): Imported {
  const listing = readListing(input, options.encoding);
  const yaml = writeYaml(buildDeck(listing, options));
  const { content: deck, problems } = readContent(yaml);
  if (deck?.kind !== 'deck') {
    throw new ImportError(
      `These cards do not make a deck: ${problems[0]?.message}`,
      listing.skipped,
    );
  }
  const byLine = (a: Note | Skipped, b: Note | Skipped): number => (a.line ?? 0) - (b.line ?? 0);
  const report = {
    source: listing.source,
    piles: pilesOf(deck),
    skipped: listing.skipped.toSorted(byLine),
    notes: listing.notes.toSorted(byLine),
  };
  return { deck, yaml, report };
}

/** The number of cards in each pile. */
export function pilesOf(deck: Deck): Record<string, number> {
  const reprints = deck.type === 'equipment' ? Object.values(deck.reprints) : [];
  const counts = [...deck.cards.map(({ count }) => count), ...reprints];
  const piles = new Map([[MAIN_PILE, 0]]);
  for (const [pile, copies] of counts.flatMap(copiesByPile)) {
    piles.set(pile, (piles.get(pile) ?? 0) + copies);
  }
  return Object.fromEntries(piles);
}
