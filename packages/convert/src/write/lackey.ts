import type { Catalog, Deck } from '@shamble/schema';
import { slug } from '@shamble/schema/internal';
import { guardCellSparingly } from '../formulas.ts';
import { oneLine } from '../one-line.ts';
import { asOnePile, type Exported, listedCards, repeated } from './listed.ts';

const HEADER = ['Name', 'Set', 'ImageFile', 'Type', 'CornerValue', 'Text', 'FlavorText', 'Creator'];

/** Card data as the Dvorak wiki writes it for LackeyCCG: no quoting, and a row for each copy. */
export function writeLackey(deck: Deck, catalog: Catalog): Exported {
  const { stacks, notes } = asOnePile(listedCards(deck, catalog));
  const set = lackeyName(deck.title.replace(/\bdeck\b/gi, '')) || deck.id;
  const rows = repeated(stacks, ({ face, text, fields }) =>
    [
      face.name,
      fields.set ?? set,
      fields.image ?? lackeyName(face.type),
      face.type,
      face.corner,
      text,
      face.flavor,
      fields.creator,
    ]
      .map((cell = '') => guardCellSparingly(oneLine(cell)))
      .join('\t'),
  );
  return { text: `${[HEADER.join('\t'), ...rows].join('\n')}\n`, notes };
}

function lackeyName(text: string): string {
  return slug(text).replaceAll('-', '_');
}
