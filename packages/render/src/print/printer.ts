import type {
  Campaign,
  Catalog,
  Deck,
  Library,
  Mission,
  PackManifest,
  TileSet,
} from '@shamble/schema';
import { bookletPages } from '../pages/booklet/booklet.ts';
import { type CardSheetOptions, cardPages } from '../pages/card-pages.ts';
import { missionPages, type SheetOptions } from '../pages/mission-pages.ts';
import type { Pages } from '../pages/page.ts';
import { type TileSheetOptions, tilePages } from '../pages/tile-pages.ts';
import type { PrintFiles } from './files.ts';
import { FontSet } from './font-set.ts';
import { type Printed, pdfOf } from './pdf.ts';
import { type Drawn, type PngOptions, rasterise, sizeWarnings, startRasteriser } from './png.ts';

export interface Printer {
  cardSheets(deck: Deck, catalog: Catalog, options?: CardSheetOptions): Promise<Printed>;
  missionSheet(mission: Mission, catalog: Catalog, options?: SheetOptions): Promise<Printed>;
  /** The catalog is the subject's own, and the library has every pack that its missions use. */
  booklet(
    subject: Campaign | PackManifest,
    library: Library,
    catalog: Catalog,
    options?: SheetOptions,
  ): Promise<Printed>;
  tileSheets(tiles: Pick<TileSet, 'title' | 'faces'>, options?: TileSheetOptions): Promise<Printed>;
  /** Takes any SVG that this package draws. */
  png(svg: Drawn, options?: PngOptions): Uint8Array;
  /** Names the characters of a picture that no font has. */
  letterWarnings(svg: Drawn, options?: PngOptions): string[];
  /** Says so if a PNG would be smaller than the options ask. */
  sizeWarnings(svg: Drawn, options?: PngOptions): string[];
}

export async function createPrinter({ fonts, resvg }: PrintFiles): Promise<Printer> {
  await startRasteriser(resvg);
  const pdf = (pages: Pages): Promise<Printed> => pdfOf(pages, fonts);
  return {
    cardSheets: (deck, catalog, options) => pdf(cardPages(deck, catalog, options)),
    missionSheet: (mission, catalog, options) => pdf(missionPages(mission, catalog, options)),
    booklet: (subject, library, catalog, options) =>
      pdf(bookletPages(subject, library, catalog, options)),
    tileSheets: (tiles, options) => pdf(tilePages(tiles, options)),
    png: (svg, options = {}) => rasterise(svg, new FontSet(fonts, options.fonts ?? []), options),
    letterWarnings(svg, options = {}) {
      const set = new FontSet(fonts, options.fonts ?? []);
      for (const strip of [svg].flat()) {
        for (const [, text = ''] of strip.matchAll(/<text[^>]*>([^<]*)/g))
          set.split(text, 'regular');
      }
      return set.warnings();
    },
    sizeWarnings: (svg, options = {}) => sizeWarnings(svg, options),
  };
}
