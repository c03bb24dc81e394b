import type { Art } from '@shamble/render';
import type { Printer } from '@shamble/render/print';
import { type Catalog, type Content, type Library, limits } from '@shamble/schema';
import { listed, sum, unique } from '@shamble/schema/internal';
import { pilesOf } from '../import-deck.ts';
import { ExportError, type ExportFormat, type ExportResult } from './format.ts';
import { exportFormats } from './formats.ts';
import type { ExportOptions } from './options.ts';

/** What is exported. A `FileReport` of `@shamble/lint` is one, once it has its content. */
export interface ExportSource {
  content: Content;
  catalog: Catalog;
  /** A booklet needs it. */
  library?: Library | undefined;
  /** The user's own pictures of tiles and tokens, for boards. */
  art?: Art | undefined;
  /** What the validator found in the file. An export repeats the errors and the warnings. */
  diagnostics: readonly {
    severity: string;
    code: string;
    message: string;
    line: number;
    file?: string;
  }[];
}

/** The formats that draw cards report this themselves, at the size that was asked for. */
const CARD_FIT = 'text-overflow';

/** Throws an `ExportError` if this kind of file has no such format. */
export function exportFormatFor({ kind }: Content, id: string): ExportFormat {
  const own = exportFormats.filter((format) => format.kind === kind);
  const format = own.find((one) => one.id === id);
  if (format) return format;
  const ids = own.map((one) => one.id);
  const others = ids.length > 0 ? `only to ${listed(ids, 'or')}` : 'to no format';
  throw new ExportError(`A file of the kind "${kind}" exports ${others}, and not to ${id}.`);
}

export async function exportContent(
  { content, catalog, library, art, diagnostics }: ExportSource,
  id: string,
  options: ExportOptions,
  loadPrinter: () => Promise<Printer>,
): Promise<ExportResult> {
  const format = exportFormatFor(content, id);
  const copies = content.kind === 'deck' ? sum(Object.values(pilesOf(content))) : 0;
  if (format.repeatsCopies && copies > limits.copies) {
    throw new ExportError(
      `The deck has ${copies} cards, and ${id} holds each of them. The limit is ${limits.copies}: lower the counts, or split the deck.`,
    );
  }
  const { files, warnings } = await format.make({
    content,
    catalog,
    library,
    art,
    options,
    loadPrinter,
  });
  const drawsCards = format.options.includes('size') || format.takesPack;
  const ofSource = diagnostics
    .filter(({ severity, code }) => severity !== 'info' && !(drawsCards && code === CARD_FIT))
    .map(({ severity, line, message, code, file }) => {
      const place = format.takesPack && file ? `${file}, line ${line}` : `Line ${line}`;
      return `${place}: ${severity}: ${message} [${code}]`;
    });
  return { files, warnings: unique([...ofSource, ...warnings]) };
}
