import { runsOf } from '@shamble/render';

/** How a tool spells emphasis, and keeps other text from being read as its markup. */
export interface Markup {
  bold: readonly [open: string, close: string];
  italic: readonly [open: string, close: string];
  literal(text: string): string;
}

const NONE: Markup = { bold: ['', ''], italic: ['', ''], literal: (text) => text };

/** A card's Markdown, read as its printed face reads it, in another tool's markup or in none. */
export function inMarkup(markdown: string, markup = NONE): string {
  const lines = markdown.split('\n').map((line) =>
    runsOf(line).map(({ text, style }) => {
      const [open, close] = style === 'bold' || style === 'italic' ? markup[style] : ['', ''];
      return open + markup.literal(text) + close;
    }),
  );
  return lines.map((runs) => runs.join('')).join(markup.literal('\n'));
}
