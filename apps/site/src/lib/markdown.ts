import { isOutside, parseMarkdown } from '@shamble/lint/prose';
import type { Root as HtmlRoot, RootContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Root } from 'mdast';
import { defaultHandlers, type Handlers, toHast } from 'mdast-util-to-hast';

/** Where a link or a picture inside the site leads, by how it is written. */
export type FindHref = (url: string) => string | undefined;

/** Text with none of these is the same as Markdown. */
const MARKUP = /[\\`*_[<>&\n]/;

/** The text may be anyone's. What leads nowhere stays text, and no picture calls another origin. */
export function htmlTree(tree: Root, findHref: FindHref, more: Handlers = {}): HtmlRoot {
  const handlers: Handlers = {
    ...more,
    link(state, node) {
      const url = isOutside(node.url) ? node.url : findHref(node.url);
      const isShown = url !== undefined && !url.startsWith('data:');
      return isShown ? defaultHandlers.link(state, { ...node, url }) : state.all(node);
    },
    image(state, node) {
      const url = findHref(node.url);
      if (url === undefined) return { type: 'text', value: node.alt ?? '' };
      const image = defaultHandlers.image(state, { ...node, url });
      return { ...image, properties: { ...image.properties, className: ['prose-picture'] } };
    },
  };
  return toHast(tree, { handlers }) as HtmlRoot;
}

export function inlineMarkdown(text: string, findHref: FindHref): string {
  if (!MARKUP.test(text)) return text;
  const { children } = htmlTree(parseMarkdown(text, 'line'), findHref);
  return toHtml(
    children.flatMap((node): RootContent[] => (node.type === 'element' ? node.children : [node])),
  );
}

/** Paragraphs, lists and tables. */
export function blockMarkdown(text: string, findHref: FindHref): string {
  return toHtml(htmlTree(parseMarkdown(text, 'paragraphs'), findHref));
}
