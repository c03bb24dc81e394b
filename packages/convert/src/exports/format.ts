import type { Art } from '@shamble/render';
import type { Printer } from '@shamble/render/print';
import type { Catalog, Content, ContentKind, ContentOf, Library } from '@shamble/schema';
import type { ExportOptions } from './options.ts';

export interface ExportJob<C extends Content = Content> {
  content: C;
  catalog: Catalog;
  /** Every pack, since the missions of a booklet may each use others. */
  library: Library | undefined;
  art: Art | undefined;
  options: ExportOptions;
  /** PDF and PNG need fonts and WebAssembly, which load only when this is called. */
  loadPrinter(): Promise<Printer>;
}

export interface ExportResult {
  /** By name. The last is the one that the user opens. */
  files: Map<string, string | Uint8Array>;
  warnings: string[];
}

/** One way to export one kind of file. */
export interface ExportFormat<C extends Content = Content> {
  kind: ContentKind;
  /** What `--to` calls it. Kinds may share an id. */
  id: string;
  title: string;
  detail: string;
  options: readonly (keyof ExportOptions)[];
  /** It makes several files, which belong in a folder or a zip. */
  isFolder?: boolean;
  /** It writes a card once for each copy, so that a short deck can make a vast file. */
  repeatsCopies?: boolean;
  /** It prints the other files of the pack too, so their problems are its own. */
  takesPack?: boolean;
  /** It draws boards, and so uses the art that the user holds. */
  showsArt?: boolean;
  make(job: ExportJob<C>): Promise<ExportResult>;
}

/** The export cannot be made as it was asked for. The message is written for users. */
export class ExportError extends Error {
  override readonly name = 'ExportError';
}

export function formatsOf<Kind extends ContentKind>(
  kind: Kind,
  formats: Omit<ExportFormat<ContentOf<Kind>>, 'kind'>[],
): ExportFormat[] {
  return formats.map((format) => ({ ...format, kind }));
}

export function oneFile(
  name: string,
  data: string | Uint8Array,
  warnings: readonly string[] = [],
): ExportResult {
  return { files: new Map([[name, data]]), warnings: [...warnings] };
}
