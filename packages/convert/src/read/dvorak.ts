import { createLineIndex, MAIN_PILE } from '@shamble/schema';
import { slug } from '@shamble/schema/internal';
import { Listing, linesOf, type Origin } from '../listing.ts';
import { oneLine } from '../one-line.ts';
import { findTemplates, plainText, type Template } from '../wikitext.ts';
import { parsePileHeading } from './piles.ts';

/** The wiki's names for the fields that we call otherwise. */
const WIKI_FIELDS: ReadonlyMap<string, string> = new Map([
  ['flavortext', 'flavor'],
  ['cornervalue', 'corner'],
]);

export const CARD_TEMPLATE = /\{\{\s*card\s*\|/i;

/** Reads the source of a Dvorak wiki page. Each template is one copy. */
export function readDvorak(text: string): Listing {
  const listing = new Listing('dvorak');
  const index = createLineIndex(text);
  let pile = MAIN_PILE;
  let read = 0;
  const readBetween = (end: number): void => {
    const firstLine = index.positionAt(read).line;
    for (const { line, text: written } of linesOf(text.slice(read, end))) {
      const heading = /^==+([^=]+)==+\s*$/.exec(written)?.[1];
      const named = heading === undefined ? undefined : parsePileHeading(heading);
      const origin = { line: firstLine + line - 1, text: written };
      if (named) pile = named;
      else if (written.trim()) listing.skip(origin, reasonFor(written, heading));
    }
  };
  for (const template of findTemplates(text)) {
    readBetween(template.start);
    read = template.end;
    const { line } = index.positionAt(template.start);
    const origin = { line, text: oneLine(text.slice(template.start, template.end)) };
    readTemplate(template, origin, pile, listing);
  }
  readBetween(text.length);
  return listing;
}

function reasonFor(line: string, heading: string | undefined): string {
  if (heading) return 'a heading of the page';
  if (line.trim().startsWith('<!--')) return 'a comment';
  return CARD_TEMPLATE.test(line) ? 'this card is never closed with }}' : 'text outside any card';
}

function readTemplate(template: Template, origin: Origin, pile: string, listing: Listing): void {
  const fields = fieldsOf(template);
  const title = fields.get('title');
  fields.delete('title');
  if (template.name === 'infobox') {
    listing.title = title || undefined;
    for (const [key, value] of fields)
      if (/^designer\d?$/.test(key) && value) listing.authors.push(value);
  } else if (template.name === 'subpage') {
    listing.skip(origin, 'its cards are on another page: paste that page here, or import it too');
  } else if (template.name !== 'card') listing.skip(origin, 'a template that is not a card');
  else {
    if (template.parts.some((part) => CARD_TEMPLATE.test(part))) {
      listing.note(origin, 'a comment or <nowiki> in this card swallows the cards after it');
    }
    if (!title) listing.note(origin, 'a card without a title was named "Untitled"');
    listing.add(origin, { name: title || 'Untitled', pile, fields });
  }
}

function fieldsOf({ parts }: Template): Map<string, string> {
  return new Map(
    parts.map((part, at) => {
      const equals = part.indexOf('=');
      const key = slug(part.slice(0, Math.max(equals, 0))) || `field-${at + 1}`;
      return [WIKI_FIELDS.get(key) ?? key, plainText(part.slice(equals + 1))];
    }),
  );
}
