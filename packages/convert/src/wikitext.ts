import { decodeHTMLStrict } from 'entities/decode';

export interface Template {
  /** In lower case. */
  name: string;
  /** Everything between two pipes, as written. */
  parts: string[];
  start: number;
  end: number;
}

const OPAQUE = /<!--[\s\S]*?(?:-->|$)|<nowiki>[^<]*<\/nowiki>/gi;

/**
 * The outermost `{{templates}}`. One that is never closed is left out, and the search goes on at
 * the next card.
 */
export function findTemplates(text: string): Template[] {
  const visible = text.replace(OPAQUE, (found) => ' '.repeat(found.length));
  const templates: Template[] = [];
  let cuts: number[] = [];
  let depth = 0;
  let inLink = false;
  for (const { 0: mark, index } of visible.matchAll(
    /\{\{(?:\s*card(?=\s*\|))?|\}\}|\[\[|\]\]|\|/gi,
  )) {
    if (mark.startsWith('{{')) {
      depth = mark === '{{' ? depth + 1 : 1;
      if (depth === 1) [cuts, inLink] = [[index + 1], false];
    } else if (mark === '}}' && depth > 0 && --depth === 0) {
      const [name = '', ...parts] = cuts.map((cut, at) =>
        text.slice(cut + 1, cuts[at + 1] ?? index),
      );
      const start = (cuts[0] ?? 1) - 1;
      templates.push({ name: plainText(name).toLowerCase(), parts, start, end: index + 2 });
    } else if (mark === '|' && depth === 1 && !inLink) cuts.push(index);
    else if (mark === '[[' || mark === ']]') inLink = mark === '[[';
  }
  return templates;
}

/** What a reader of the page sees. Emphasis becomes Markdown's. */
export function plainText(markup: string): string {
  const text = markup
    .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
    .replace(/<nowiki>([^<]*)<\/nowiki>/gi, (_, literal: string) => literal.replace(MARKUP, entity))
    .replace(/\{\{!\}\}/g, '|')
    .replace(/\[\[(?:File|Image|Category):[^[\]]*\]\]/gi, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/\[https?:[^\s[\]]+ ([^[\]]*)\]/g, '$1')
    .replace(/'''|<\/?b>/gi, '**')
    .replace(/''|<\/?i>/gi, '*')
    .replace(/\s+/g, ' ')
    .replace(/ ?<(?:\/?br ?\/?|p)> ?/gi, '\n')
    .replace(/<\/?(?:big|center|div|em|font|hr|p|s|small|span|strong|su[bp]|tt|u)\b[^<>]*>/gi, '');
  return decodeHTMLStrict(text).trim();
}

const MARKUP = /[|{}[\]<>]|'(?=')|(?<=')'|~(?=~~)|_(?=_)|(?<= ) /g;

/** Text that stays text in a template's field. */
export function toWikitext(text: string): string {
  return text.replace(/&/g, '&amp;').replace(MARKUP, entity).replace(/\n/g, '<br>');
}

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
