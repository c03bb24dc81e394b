export type { CardSheetOptions } from './card-sheets.ts';
export { fetchPrintFiles } from './fetch-files.ts';
export type { PrintFiles } from './files.ts';
export type { Paper, PaperOptions } from './paper.ts';
export type { Printed } from './pdf.ts';
export type { PngOptions } from './png.ts';
export { createPrinter, type Printer } from './printer.ts';
