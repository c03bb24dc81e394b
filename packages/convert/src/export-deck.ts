import type { Catalog, Deck } from '@shamble/schema';
import { writeCsv } from './write/csv.ts';
import { writeDvorak } from './write/dvorak.ts';
import { writeLackey } from './write/lackey.ts';
import type { Exported } from './write/listed.ts';
import { writeMush } from './write/mush.ts';
import { writeText } from './write/text.ts';

export const deckFormats = ['csv', 'text', 'dvorak', 'lackey', 'mush'] as const;
export type DeckFormat = (typeof deckFormats)[number];

const WRITERS: Record<DeckFormat, (deck: Deck, catalog: Catalog) => Exported> = {
  csv: writeCsv,
  text: writeText,
  dvorak: writeDvorak,
  lackey: writeLackey,
  mush: writeMush,
};

/** A terminal or a MUSH would obey these. */
const CONTROL = /(?![\t\n]|\r\n)\p{Cc}/gu;
const CONTROLS_LEFT_OUT = 'The deck holds invisible control characters, which were left out.';

export interface ExportedDeck extends Exported {
  /** For a file's name, without the dot. */
  extension: string;
}

export function exportDeck(deck: Deck, catalog: Catalog, format: DeckFormat): ExportedDeck {
  const extension = format === 'csv' ? 'csv' : format === 'text' ? 'txt' : `${format}.txt`;
  const { text, notes } = WRITERS[format](deck, catalog);
  const clean = text.replace(CONTROL, '');
  return { text: clean, notes: clean === text ? notes : [...notes, CONTROLS_LEFT_OUT], extension };
}
