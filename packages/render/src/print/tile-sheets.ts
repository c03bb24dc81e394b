import type { TileSet } from '@shamble/schema';
import { tilePartSvg } from '../board/board-svg.ts';
import { CELL_SIZE } from '../board/index.ts';
import { FADED_INK } from '../cards/palette.ts';
import { word } from '../cards/panels.ts';
import type { Fonts } from './files.ts';
import { type PaperOptions, papers } from './paper.ts';
import { Pdf, type Printed } from './pdf.ts';
import { DOTS_PER_MM, rasterise } from './png.ts';

// In millimetres. A tile is wider than either paper, so it prints in halves.
const TILE_SIDE = 250;
const HALF = { width: TILE_SIDE / 2, height: TILE_SIDE };
const CAPTION_HEIGHT = 6;

const LETTERING = { points: 8, fill: FADED_INK, style: 'regular' } as const;

/** Each face at the size of a boxed tile, on two pages to cut out and join. */
export function printTileSheets(
  { title, faces }: Pick<TileSet, 'title' | 'faces'>,
  fonts: Fonts,
  { paper = 'a4' }: PaperOptions = {},
): Promise<Printed> {
  const page = papers[paper];
  const box = { x: (page.width - HALF.width) / 2, y: (page.height - HALF.height) / 2, ...HALF };
  const below = { ...box, y: box.y + box.height, height: CAPTION_HEIGHT };
  const pdf = new Pdf(title, fonts);
  for (const face of faces) {
    const side = face.grid.length * CELL_SIZE;
    for (const [half, x] of Object.entries({ left: 0, right: side / 2 })) {
      const svg = tilePartSvg(face, { x, y: 0, width: side / 2, height: side });
      pdf.addPage(page);
      pdf.drawPng(rasterise(svg, fonts, { width: box.width * DOTS_PER_MM, opaque: true }), box);
      pdf.draw(word(`Tile ${face.id}, ${half} half. Print at 100%.`, below, LETTERING));
    }
  }
  return pdf.finish([]);
}
