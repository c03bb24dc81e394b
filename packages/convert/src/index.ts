export type { ImportOptions } from './build/build-deck.ts';
export { gamesOf } from './build/target.ts';
export { type DeckFormat, deckFormats, type ExportedDeck, exportDeck } from './export-deck.ts';
export { type Imported, type ImportReport, importDeck } from './import-deck.ts';
export { ImportError } from './import-error.ts';
export type { Note as ImportNote, Skipped, Source as ImportSource } from './listing.ts';
export { exportTabletop, type TabletopOptions } from './write/tabletop.ts';
