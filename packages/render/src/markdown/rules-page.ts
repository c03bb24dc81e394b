import { readYaml, type Span } from '@shamble/schema';
import { capitalise, isRecord, slug } from '@shamble/schema/internal';
import Slugger from 'github-slugger';
import type { Heading, Nodes, Root } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { parseMarkdown } from './parse.ts';

/** A pack's `rules/….md`. It is plain data. */
export interface RulesPage {
  /** The end of its address, and `index` for the pack's overview. */
  name: string;
  title: string;
  description?: string | undefined;
  order?: number | undefined;
  /** Without the heading that gave the title. Each heading has its anchor as `data.hProperties.id`. */
  body: Root;
  headings: { depth: number; anchor: string; text: string }[];
  /** The anchor of the heading that gave the title. */
  titleAnchor?: string | undefined;
  /** Why the lines between `---` could not be read. */
  faultyHeader?: string | undefined;
}

const HEADER = /^---[ \t]*\r?\n(.*?)^---[ \t]*$/ms;
const OWN_ANCHOR = /\s*[[{]#([\p{L}\p{N}_-]+)[\]}]\s*$/u;

/** `rules/House Rules.md` is `house-rules`. The path is from the pack's folder. */
export function pageNameOf(path: string): string {
  const name = path.replace(/^rules\/|\.mdx?$/gi, '').replace(/(^|\/)readme$/i, '$1index');
  return name
    .split('/')
    .map(slug)
    .join('/')
    .replace(/\/index$/, '');
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function readRulesPage(path: string, text: string): RulesPage {
  const match = HEADER.exec(text);
  const [block = '', yaml = ''] = match?.index === 0 ? match : [];
  // Blanks take the header's place, so that offsets stay those of the file.
  const body = parseMarkdown(block.replace(/./g, ' ') + text.slice(block.length), 'page');
  const anchors = new Slugger();
  const headings: RulesPage['headings'] = [];
  const header = readHeader(yaml);
  const [first] = body.children;
  const opensWithTitle = first?.type === 'heading' && first.depth === 1;
  visit(body, 'heading', (heading) => {
    const anchor = anchors.slug(takeOwnAnchor(heading) ?? textOf(heading), false);
    // The page has one heading of the first level, its title.
    if (heading.depth === 1) heading.depth = 2;
    heading.data = { ...heading.data, hProperties: { id: anchor } };
    headings.push({ depth: heading.depth, anchor, text: textOf(heading) });
  });
  const top = opensWithTitle && body.children.shift() ? headings.shift() : undefined;
  const name = pageNameOf(path);
  const fromName = name === 'index' ? 'Overview' : capitalise(name.replaceAll('-', ' '));
  const title = header.title || top?.text || fromName;
  return { ...header, name, title, body, headings, titleAnchor: top?.anchor };
}

export function hasAnchor(page: RulesPage, anchor: string): boolean {
  return page.titleAnchor === anchor || page.headings.some((each) => each.anchor === anchor);
}

/** Takes `[#move]` off the end of a heading. */
function takeOwnAnchor(heading: Heading): string | undefined {
  const last = heading.children.at(-1);
  if (last?.type !== 'text') return undefined;
  const anchor = OWN_ANCHOR.exec(last.value)?.[1];
  last.value = last.value.replace(OWN_ANCHOR, '');
  return anchor;
}

/** Keys that other site generators read are passed over. */
function readHeader(
  yaml: string,
): Partial<Pick<RulesPage, 'title' | 'description' | 'order' | 'faultyHeader'>> {
  if (yaml.trim() === '') return {};
  const { source, problems } = readYaml(yaml);
  if (problems[0] || !isRecord(source?.data)) {
    return { faultyHeader: problems[0]?.message ?? 'Write keys there, as in "title: Our rules".' };
  }
  const { title, description, order } = source.data;
  const isOrdered = order === undefined || Number.isFinite(Number(order));
  return {
    title: title?.toString(),
    description: description?.toString(),
    order: order !== undefined && isOrdered ? Number(order) : undefined,
    faultyHeader: isOrdered ? undefined : '"order" must be a number.',
  };
}
