import type { Catalog, TileFace, TileSet } from '@shamble/schema';
import { drawTile } from '../board/board-svg.ts';
import { CELL_SIZE } from '../board/coordinates.ts';
import { tileScene } from '../board/tile-marks.ts';
import { FADED_INK } from '../cards/palette.ts';
import { word } from '../cards/panels.ts';
import { ENGLISH, type Language, languageOf } from '../languages/index.ts';
import { fontsOf } from '../pictures/assets.ts';
import type { Page, Pages } from './page.ts';
import { type PaperOptions, sizeOfPaper } from './paper.ts';

// In millimetres. A tile is wider than either paper, so it prints in halves.
const TILE_SIDE = 250;
const HALF = { width: TILE_SIDE / 2, height: TILE_SIDE };
const CAPTION_HEIGHT = 6;

const LETTERING = { points: 8, fill: FADED_INK, style: 'regular' } as const;

export interface TileSheetOptions extends PaperOptions {
  /** That of the file, for its pack's language and font. */
  catalog?: Catalog | undefined;
}

/** A face at the size of a boxed tile, on two pages to cut out and join. */
export function facePages(face: TileFace, language: Language, options: PaperOptions): Page[] {
  const size = sizeOfPaper(options);
  const box = { x: (size.width - HALF.width) / 2, y: (size.height - HALF.height) / 2, ...HALF };
  const under = { ...box, y: box.y + box.height, height: CAPTION_HEIGHT };
  const side = face.grid.length * CELL_SIZE;
  const drawing = drawTile(tileScene(face, 0));
  return (['left', 'right'] as const).map((half, at) => ({
    size,
    shapes: [
      {
        kind: 'drawing',
        ...box,
        view: { x: (at * side) / 2, y: 0, width: side / 2, height: side },
        drawing,
      },
      ...word(language.say(`page.tile-${half}`, { id: face.id }), under, LETTERING),
    ],
  }));
}

export function tilePages(
  tiles: Pick<TileSet, 'title' | 'faces' | 'language'>,
  options: TileSheetOptions = {},
): Pages {
  const { catalog } = options;
  const language = catalog ? languageOf(tiles, catalog) : ENGLISH;
  const pages = tiles.faces.flatMap((face) => facePages(face, language, options));
  return {
    title: tiles.title,
    language: language.tag,
    pages,
    fonts: catalog ? fontsOf(tiles, catalog) : [],
    warnings: [],
  };
}
