import type { Catalog, Deck, Path } from '@shamble/schema';
import { cardFaces } from './faces/card-faces.ts';
import { type CardPart, drawFace } from './layout.ts';
import { type CardSize, cardSizes } from './sizes.ts';

export interface Overflow {
  path: Path;
  name: string;
  part: CardPart;
  size: CardSize;
}

/** What does not fit its card even in the smallest type, and is printed cut off. */
export function overflowingCards(deck: Deck, catalog: Catalog, size?: CardSize): Overflow[] {
  return cardFaces(deck, catalog).flatMap((face) => {
    const used = size ?? face.back.size;
    const { overflowing } = drawFace(face, cardSizes[used]);
    return overflowing.map((part) => ({ path: face.path, name: face.name, part, size: used }));
  });
}
