import { type CollectionEntry, getCollection } from 'astro:content';
import { type Directive, faultOfDirective, type RulesPage as Markdown } from '@shamble/lint/prose';
import type { Element, RootContent } from 'hast';
import type { State } from 'mdast-util-to-hast';
import { toString as textOf } from 'mdast-util-to-string';
import { rulesAddress } from '../collection/published.ts';
import { type Game, packs } from '../lib/games.ts';
import { href } from '../lib/href.ts';
import { type FindHref, htmlTree } from '../lib/markdown.ts';

export interface RulesPage {
  pack: string;
  name: string;
  href: string;
  title: string;
  description?: string | undefined;
  /** A built-in pack's page. */
  mdx?: CollectionEntry<'rules'>;
  /** Any pack's page. With neither, it is the list of the pages of a pack that has no overview. */
  markdown?: Markdown;
}

/** The name of the elements that stand for directives. Markdown makes none of that name. */
export const DIRECTIVE = 'shamble-directive';

async function findPages(): Promise<Map<string, RulesPage[]>> {
  const entries = await getCollection('rules');
  const pagesOf = ({ id, pack }: Game): RulesPage[] => {
    const written = [
      ...entries
        .filter((mdx) => mdx.id.startsWith(`${id}/`))
        .map((mdx) => ({ ...mdx.data, name: mdx.id.slice(id.length + 1), mdx })),
      ...pack.pages.map((markdown) => {
        const { name, title, description, order } = markdown;
        return { name, title, description, order, markdown };
      }),
    ];
    const rank = ({ name, order }: (typeof written)[number]): number =>
      name === 'index' ? Number.MIN_SAFE_INTEGER : (order ?? Number.MAX_SAFE_INTEGER);
    written.sort(
      (a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
    const overview =
      written[0] && written[0].name !== 'index' ? [{ name: 'index', title: 'Rules' }] : [];
    return [...overview, ...written].map((page) => ({
      ...page,
      pack: id,
      href: href(rulesAddress(id, page.name)),
    }));
  };
  return new Map(packs.map((game) => [game.id, pagesOf(game)]));
}

/** The rules pages of each pack, in reading order, which starts with its overview. */
export const rulesPages: ReadonlyMap<string, RulesPage[]> = await findPages();

/** A directive that the validator refuses leaves only what it holds. */
export function nodesOf({ body }: Markdown, { catalog }: Game, findHref: FindHref): RootContent[] {
  const directive = (state: State, node: Directive): Element | Element['children'] => {
    if (faultOfDirective(node, catalog)) return state.all(node);
    const [first, ...rest] = node.children;
    const isLabel = first?.type === 'paragraph' && first.data?.directiveLabel;
    const title = isLabel ? textOf(first) : undefined;
    const children = state.all(isLabel ? ({ ...node, children: rest } as Directive) : node);
    const properties = { ...node.attributes, title, name: node.name };
    return { type: 'element', tagName: DIRECTIVE, properties, children };
  };
  return htmlTree(body, findHref, { leafDirective: directive, containerDirective: directive })
    .children;
}
