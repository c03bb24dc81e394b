import type { CardFace } from '@shamble/render';
import type { Catalog, Deck } from '@shamble/schema';
import { idFrom } from '@shamble/schema/internal';
import { guardCellSparingly } from '../formulas.ts';
import { oneLine } from '../one-line.ts';
import { asOnePile, type Exported, type Listed, listedCards, repeated } from './listed.ts';
import { inMarkup } from './markup.ts';

export interface LackeySet extends Exported {
  /** The face that each row names, by where Lackey looks for it below `sets/`. */
  pictures: Map<string, CardFace>;
}

const HEADER = ['Name', 'Set', 'ImageFile', 'Type', 'CornerValue', 'Text', 'FlavorText', 'Creator'];
const NO_PICTURES =
  'Lackey shows a card by its picture, and this list holds none. The format lackey-set has both.';

/** The list alone. A card that came from Lackey names the picture that it had there. */
export function writeLackey(deck: Deck, catalog: Catalog): Exported {
  const { text, notes, pictures } = writeLackeySet(deck, catalog, ({ fields }) => fields);
  return { text, notes: pictures.size > 0 ? [...notes, NO_PICTURES] : notes };
}

/** Card data as the Dvorak wiki writes it for LackeyCCG: no quoting, and a row for each copy. */
export function writeLackeySet(
  deck: Deck,
  catalog: Catalog,
  sourceOf: (card: Listed) => { set?: string; image?: string } = () => ({}),
): LackeySet {
  const cards = listedCards(deck, catalog);
  const { stacks, notes } = asOnePile(cards);
  const ownSet = lackeyName(deck.title.replace(/\bdeck\b/gi, '')) ?? deck.id;
  const numbers = new Map(cards.map((card, at) => [card, at + 1]));
  const pictures = new Map<string, CardFace>();
  const rows = repeated(stacks, (card) => {
    const { face, text, fields } = card;
    const { set = ownSet, image } = sourceOf(card);
    const ownImage = `${numbers.get(card)}_${lackeyName(face.name) ?? 'card'}.png`;
    if (image === undefined) pictures.set(`setimages/${set}/${ownImage}`, face);
    const prose = [text, face.flavor ?? ''].map((markdown) => inMarkup(markdown));
    return [face.name, set, image ?? ownImage, face.type, face.corner, ...prose, fields.creator]
      .map((cell = '') => guardCellSparingly(oneLine(cell)))
      .join('\t');
  });
  return { text: `${[HEADER.join('\t'), ...rows].join('\n')}\n`, notes, pictures };
}

function lackeyName(text: string): string | undefined {
  return idFrom(text)?.replaceAll('-', '_');
}
