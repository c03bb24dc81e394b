export type { CardSheetOptions } from '../pages/card-pages.ts';
export type { SheetOptions } from '../pages/mission-pages.ts';
export type { Paper, PaperOptions } from '../pages/paper.ts';
export { fetchFonts, fetchPrintFiles } from './fetch-files.ts';
export type { PrintFiles } from './files.ts';
export { type Printed, pdfOf } from './pdf.ts';
export type { PngOptions } from './png.ts';
export { createPrinter, type Printer } from './printer.ts';
