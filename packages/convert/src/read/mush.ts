import { Listing, linesOf } from '../listing.ts';
import { fromMushcode, fromMushTitle } from '../mushcode.ts';

const DVORAK = /^loadcard ([^/]+)\/([TA])\/(.*)$/i;
/** The Dvorax dialect has a colour first, and the type in full. */
const DVORAX = /^loadcard h?[a-z]\/([^/]+)\/([^/]*)\/(.*)$/i;

export function readMush(text: string): Listing {
  const listing = new Listing('mush');
  for (const origin of linesOf(text)) {
    const line = origin.text.trim();
    if (line === '' || line === 'cleardeck') continue;
    const [, title, letter = '', body = ''] = DVORAK.exec(line) ?? DVORAX.exec(line) ?? [];
    if (!title?.trim()) {
      listing.skip(origin, 'not a line of the form "loadcard title/T/text"');
      continue;
    }
    const flavorAt = body.endsWith('")') ? body.slice(0, -2).lastIndexOf('("') : -1;
    listing.add(origin, {
      name: fromMushTitle(title),
      fields: [
        ['type', /^T$/i.test(letter) ? 'Thing' : /^A$/i.test(letter) ? 'Action' : letter],
        ['text', fromMushcode(flavorAt < 0 ? body : body.slice(0, flavorAt))],
        ['flavor', flavorAt < 0 ? undefined : fromMushcode(body.slice(flavorAt + 2, -2))],
      ],
    });
  }
  return listing;
}
