export { gamesOf } from './build/target.ts';
export { exportDeck } from './export-deck.ts';
export { exportContent, exportFormatFor } from './exports/export-content.ts';
export { ExportError, type ExportFormat, type ExportResult } from './exports/format.ts';
export { exportFormats } from './exports/formats.ts';
export { type ExportOption, type ExportOptions, exportOptions } from './exports/options.ts';
export { type Imported, type ImportReport, importDeck } from './import-deck.ts';
export { codePages, EncodingError, ImportError } from './import-error.ts';
export type { Skipped } from './listing.ts';
