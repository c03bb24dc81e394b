import type { Catalog, Deck, Mission, TileSet } from '@shamble/schema';
import { type CardSheetOptions, printCardSheets } from './card-sheets.ts';
import type { PrintFiles } from './files.ts';
import { printMissionSheet } from './mission-sheet.ts';
import type { PaperOptions } from './paper.ts';
import type { Printed } from './pdf.ts';
import { type PngOptions, rasterise, startRasteriser } from './png.ts';
import { printTileSheets } from './tile-sheets.ts';

export interface Printer {
  cardSheets(deck: Deck, catalog: Catalog, options?: CardSheetOptions): Promise<Printed>;
  missionSheet(mission: Mission, catalog: Catalog, options?: PaperOptions): Promise<Printed>;
  tileSheets(tiles: Pick<TileSet, 'title' | 'faces'>, options?: PaperOptions): Promise<Printed>;
  /** Takes any SVG that this package draws. */
  png(svg: string, options?: PngOptions): Uint8Array;
}

export async function createPrinter({ fonts, resvg }: PrintFiles): Promise<Printer> {
  await startRasteriser(resvg);
  return {
    cardSheets: (deck, catalog, options) => printCardSheets(deck, catalog, fonts, options),
    missionSheet: (mission, catalog, options) =>
      printMissionSheet(mission, catalog, fonts, options),
    tileSheets: (tiles, options) => printTileSheets(tiles, fonts, options),
    png: (svg, options) => rasterise(svg, fonts, options),
  };
}
