import { type Catalog, ContentError, type Deck, limits } from '@shamble/schema';
import { groupBy, sum, unique } from '@shamble/schema/internal';
import type { CardFace } from '../cards/face.ts';
import { cardFaces } from '../cards/faces/card-faces.ts';
import { type CardDrawing, drawBack, drawFace } from '../cards/layout.ts';
import { type CardSize, cardSizes } from '../cards/sizes.ts';
import { languageOf } from '../languages/index.ts';
import { fontsOf, type PictureOptions } from '../pictures/assets.ts';
import { type Box, inset, moved, rectangle, type Shape } from '../svg/shapes.ts';
import { behind, cutMarks, impose } from './imposition.ts';
import type { Page, Pages } from './page.ts';
import { type PaperOptions, sizeOfPaper } from './paper.ts';

export interface CardSheetOptions extends PaperOptions, PictureOptions {
  /** By default, that of the game's own cards. */
  size?: CardSize | undefined;
  /** A page of backs after each page of faces, for printing on both sides. */
  backs?: boolean | undefined;
  /** On by default. */
  cutMarks?: boolean | undefined;
  /** Runs each card's colour 3 mm past its edge. */
  bleed?: boolean | undefined;
}

const BLEED = 3;

function sheetsOf(
  faces: readonly CardFace[],
  size: CardSize,
  options: CardSheetOptions,
): { pages: Page[]; warnings: string[] } {
  const format = cardSizes[size];
  const cards = faces.flatMap((face) =>
    face.piles.map(([pile, count]) => ({
      face,
      count,
      front: drawFace({ ...face, piles: [[pile, count]] }, format),
      back: drawBack(face.back, format),
    })),
  );
  const copies = cards.flatMap((card) => Array<typeof card>(card.count).fill(card));
  const layout = impose(sizeOfPaper(options), format, options.bleed ? BLEED : 0, copies.length);
  const drawn = ({ color, shapes }: CardDrawing, place: Box): Shape[] => [
    rectangle(inset(place, -layout.bleed), color),
    moved(shapes, place),
  ];

  const pages: Page[] = [];
  while (copies.length > 0) {
    const batch = copies.splice(0, layout.places.length);
    const placed = layout.places.flatMap((place, at) => (batch[at] ? { place, ...batch[at] } : []));
    const marks =
      options.cutMarks === false
        ? []
        : cutMarks({ ...layout, places: placed.map(({ place }) => place) });
    pages.push({
      size: layout.page,
      shapes: [...placed.flatMap(({ front, place }) => drawn(front, place)), ...marks],
    });
    if (options.backs)
      pages.push({
        size: layout.page,
        shapes: placed.flatMap(({ back, place }) => drawn(back, behind(place, layout))),
      });
  }
  const warnings = cards.flatMap(({ face, front }) =>
    front.overflowing.map(
      (part) => `The ${part} of "${face.name}" does not fit a ${size} card, and is cut off.`,
    ),
  );
  return { pages, warnings: unique(warnings) };
}

/** Every copy of these cards, with pages for each size. */
export function cutOutPages(
  faces: readonly CardFace[],
  options: CardSheetOptions,
): { pages: Page[]; warnings: string[] } {
  const copies = sum(faces.flatMap(({ piles }) => piles.map(([, count]) => count)));
  if (copies > limits.copies)
    throw new ContentError(
      `There are ${copies} cards to print, and the limit is ${limits.copies}.`,
    );
  const sizeOf = ({ back }: CardFace): CardSize => options.size ?? back.size;
  const sheets = groupBy(faces, sizeOf).flatMap(([, alike]) =>
    alike[0] ? sheetsOf(alike, sizeOf(alike[0]), options) : [],
  );
  return {
    pages: sheets.flatMap(({ pages }) => pages),
    warnings: sheets.flatMap(({ warnings }) => warnings),
  };
}

/** Every copy of every card of a deck, ready to cut out. */
export function cardPages(deck: Deck, catalog: Catalog, options: CardSheetOptions = {}): Pages {
  const { pages, warnings } = cutOutPages(cardFaces(deck, catalog, options), options);
  const { title, authors } = deck;
  const about = {
    title,
    authors,
    language: languageOf(deck, catalog).tag,
    fonts: fontsOf(deck, catalog),
  };
  if (pages.length > 0) return { ...about, pages, warnings };
  return {
    ...about,
    pages: [{ size: sizeOfPaper(options), shapes: [] }],
    warnings: ['The deck has no cards, so the page is blank.'],
  };
}

/** A blank page, if without it the first faces would fall on the back of a leaf. */
export function padding(
  pagesBefore: number,
  cards: readonly Page[],
  options: CardSheetOptions,
): Page[] {
  return options.backs && cards.length > 0 && pagesBefore % 2 === 1
    ? [{ size: sizeOfPaper(options), shapes: [] }]
    : [];
}
