import type { Definition, Image, Link, Root } from 'mdast';
import { directiveFromMarkdown } from 'mdast-util-directive';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { directive } from 'micromark-extension-directive';
import { gfmTable } from 'micromark-extension-gfm-table';
import { visit } from 'unist-util-visit';

const HTML = ['htmlFlow', 'htmlText'];
const HEADINGS = ['headingAtx', 'setextUnderline'];
const BLOCKS = ['blockQuote', 'codeFenced', 'codeIndented', 'definition', 'list', 'thematicBreak'];

const without = (...constructs: string[]): { disable: { null: string[] } } => ({
  disable: { null: constructs },
});

/** The text may be anyone's, so no form of it has HTML. */
const FORMS: Readonly<Record<MarkdownForm, Options>> = {
  line: { extensions: [without(...HTML, ...HEADINGS, ...BLOCKS)] },
  // A heading would pass for one of the page's own.
  paragraphs: {
    extensions: [without(...HTML, ...HEADINGS), gfmTable()],
    mdastExtensions: [gfmTableFromMarkdown()],
  },
  // Directives stand on lines of their own, so that the colon of "Goal:escape" stays text.
  page: {
    extensions: [without(...HTML), gfmTable(), { flow: directive().flow }],
    mdastExtensions: [gfmTableFromMarkdown(), directiveFromMarkdown()],
  },
};

export type MarkdownForm = 'line' | 'paragraphs' | 'page';

/** A link by reference, such as `[text][name]`, comes back as an ordinary one. */
export function parseMarkdown(text: string, form: MarkdownForm): Root {
  const tree = fromMarkdown(text, FORMS[form]);
  const definitions = new Map<string, Definition>();
  visit(tree, 'definition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  visit(tree, (node) => {
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return;
    const { url, title } = definitions.get(node.identifier) ?? {};
    Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url, title });
  });
  return tree;
}

export function linksIn(tree: Root): (Link | Image)[] {
  const links: (Link | Image)[] = [];
  visit(tree, (node) => {
    if (node.type === 'link' || node.type === 'image') links.push(node);
  });
  return links;
}
