import type { Catalog, Deck } from '@shamble/schema';
import { toMushcode, toMushTitle } from '../mushcode.ts';
import { asOnePile, type Exported, listedCards, repeated } from './listed.ts';
import { inMarkup } from './markup.ts';

/** Commands for a Dvorak table on a MUSH, which knows only Things and Actions. */
export function writeMush(deck: Deck, catalog: Catalog): Exported {
  const { stacks, notes } = asOnePile(listedCards(deck, catalog));
  const lines = repeated(stacks, ({ face, text }) => {
    const letter = /\b(?:action|instant|sorcery)\b/i.test(face.type) ? 'A' : 'T';
    const flavor = face.flavor && `("${toMushcode(inMarkup(face.flavor))}")`;
    const body = [face.corner && `(${face.corner})`, inMarkup(text)].filter(Boolean).join(' ');
    return `loadcard ${toMushTitle(face.name)}/${letter}/${[toMushcode(body), flavor].filter(Boolean).join(' ')}`;
  });
  return { text: `${['cleardeck', ...lines].join('\n')}\n`, notes };
}
