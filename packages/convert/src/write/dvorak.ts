import { type Catalog, type Deck, MAIN_PILE } from '@shamble/schema';
import { makePileHeading } from '../read/piles.ts';
import { toWikitext } from '../wikitext.ts';
import { byPile, type Exported, type Listed, listedCards, repeated } from './listed.ts';
import { inMarkup, type Markup } from './markup.ts';

const PROSE = ['text', 'flavortext'];
const WIKI: Markup = {
  bold: ["'''", "'''"],
  italic: ["''", "''"],
  // An apostrophe beside the marks would be counted among them.
  literal: (text) => toWikitext(text).replace(/^'|'$/g, '&#39;'),
};

/** The source of a wiki page, with a template for each copy. */
export function writeDvorak(deck: Deck, catalog: Catalog): Exported {
  const designers = (deck.authors ?? []).map((name, at) => [`designer${at ? at + 1 : ''}`, name]);
  const infobox = template('Infobox', { title: deck.title, ...Object.fromEntries(designers) });
  const piles = byPile(listedCards(deck, catalog)).map(([pile, stacks]) => [
    ...(pile === MAIN_PILE ? [] : [`== ${makePileHeading(pile)} ==`]),
    ...repeated(stacks, (card) => cardTemplate(card, deck)),
  ]);
  return {
    text: [[infobox], ...piles].map((lines) => `${lines.join('\n')}\n`).join('\n'),
    notes: [],
  };
}

function cardTemplate({ face, text, fields }: Listed, deck: Deck): string {
  const { corner, ...others } = fields;
  const own = {
    title: face.name,
    type: face.type,
    text,
    flavortext: face.flavor,
    cornervalue: face.corner,
    bgcolor: fields.bgcolor ?? (deck.type === 'plain' ? undefined : face.color.slice(1)),
  };
  // Our own fields come first, and win over the card's others of the same name.
  return template('card', { ...own, ...others, ...own });
}

function template(name: string, fields: Record<string, string | undefined>): string {
  const parts = Object.entries(fields).flatMap(([key, value]) =>
    value
      ? [
          `${toWikitext(key).replaceAll('=', '-')}=${PROSE.includes(key) ? inMarkup(value, WIKI) : toWikitext(value)}`,
        ]
      : [],
  );
  return `{{${[name, ...parts].join('|')}}}`;
}
