import type { Catalog, Deck } from '@shamble/schema';
import { cardFaces } from '../cards/faces/card-faces.ts';
import { type CardDrawing, drawBack, drawFace } from '../cards/layout.ts';
import { type CardSize, cardSizes } from '../cards/sizes.ts';
import { type Box, inset, rectangle } from '../svg/shapes.ts';
import type { Fonts } from './files.ts';
import { behind, cutMarks, impose } from './imposition.ts';
import { type PaperOptions, papers } from './paper.ts';
import { Pdf, type Printed } from './pdf.ts';

export interface CardSheetOptions extends PaperOptions {
  size?: CardSize | undefined;
  /** A page of backs after each page of faces, for printing on both sides. */
  backs?: boolean | undefined;
  /** On by default. */
  cutMarks?: boolean | undefined;
  /** Runs each card's colour 3 mm past its edge. */
  bleed?: boolean | undefined;
}

const BLEED = 3;

/** Every copy of every card, ready to cut out. */
export function printCardSheets(
  deck: Deck,
  catalog: Catalog,
  fonts: Fonts,
  options: CardSheetOptions = {},
): Promise<Printed> {
  const { paper = 'a4', size = 'poker' } = options;
  const format = cardSizes[size];
  const layout = impose(papers[paper], format, options.bleed ? BLEED : 0);
  const cards = cardFaces(deck, catalog).flatMap((face) =>
    face.piles.map(([pile, count]) => ({
      face,
      count,
      front: drawFace({ ...face, piles: [[pile, count]] }, format),
      back: drawBack(face.back, format),
    })),
  );
  const copies = cards.flatMap((card) => Array<typeof card>(card.count).fill(card));

  const pdf = new Pdf(deck.title, fonts);
  const drawCard = ({ color, shapes }: CardDrawing, place: Box): void => {
    pdf.draw([rectangle(inset(place, -layout.bleed), color)]);
    pdf.draw(shapes, place);
  };
  do {
    const batch = copies.splice(0, layout.places.length);
    const placed = layout.places.flatMap((place, at) => (batch[at] ? { place, ...batch[at] } : []));
    pdf.addPage(layout.page);
    for (const { front, place } of placed) drawCard(front, place);
    if (options.cutMarks !== false) pdf.draw(cutMarks(layout));
    if (!options.backs) continue;
    pdf.addPage(layout.page);
    for (const { back, place } of placed) drawCard(back, behind(place, layout));
  } while (copies.length > 0);

  const overflows = cards.flatMap(({ face, front }) =>
    front.overflowing.map(
      (part) => `The ${part} of "${face.name}" does not fit a ${size} card, and is cut off.`,
    ),
  );
  return pdf.finish([...new Set(overflows)]);
}
