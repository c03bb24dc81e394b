import { HTMLElement, type Node, parse } from 'node-html-parser';
import type { CustomRecord } from 'pagefind';
import type { Kind } from './kinds.ts';

export interface PageFacts {
  kind: Kind;
  byHeading: boolean;
  /** The name shown on a hit. */
  game: string;
  /** The packs whose filter finds the page. */
  games: string[];
}

interface Section {
  anchor: string;
  title: string;
  kind: string;
  text: string;
}

const GUIDE: PageFacts = { kind: 'Guide', byHeading: true, game: '', games: [] };
const UNSEARCHED = 'script, style, svg, template, footer, [data-pagefind-ignore]';
const INLINE = new Set(['A', 'ABBR', 'B', 'CODE', 'EM', 'I', 'SPAN', 'STRONG']);

/** A built page as Pagefind records: one for each heading, so that a hit is a rule, not a page. */
export function recordsOf(html: string, address: string): CustomRecord[] {
  // The frame around <main> is most of a page, and parsing it is most of the work.
  const main = /<main[^>]*data-pagefind-body.*<\/main>/s.exec(html)?.[0];
  if (!main) return [];
  const root = parse(main);
  const declared = root.querySelector('[data-search]')?.getAttribute('data-search');
  const facts: PageFacts = declared ? JSON.parse(declared) : GUIDE;
  const page = root.querySelector('h1')?.text ?? '';
  const body = root.querySelector('.sl-markdown-content') ?? root;
  for (const element of body.querySelectorAll(UNSEARCHED)) element.remove();

  return sectionsOf(body, page, facts)
    .filter(({ anchor, text }) => anchor !== '' || text.trim() !== '')
    .map(({ anchor, title, kind, text }) => ({
      url: `/${address}${anchor}`,
      language: 'en',
      content: `${title}. ${text.replace(/\s+/g, ' ').trim()}`,
      meta: { title, game: facts.game, kind },
      filters: { game: facts.games, kind: [kind] },
    }));
}

function sectionsOf(body: HTMLElement, page: string, { kind, byHeading }: PageFacts): Section[] {
  let section: Section = { anchor: '', title: page, kind, text: '' };
  const sections = [section];
  const sectionAt = (element: HTMLElement, title: string): Section => {
    const ownKind = element.getAttribute('data-kind') ?? kind;
    const opened = { anchor: `#${element.id}`, title, kind: ownKind, text: '' };
    sections.push(opened);
    return opened;
  };
  const visit = (node: Node): void => {
    if (!(node instanceof HTMLElement)) {
      section.text += node.text;
    } else if (byHeading && /^H[2-4]$/.test(node.tagName) && node.id) {
      section = sectionAt(node, node.text.trim());
    } else if (byHeading && node.hasAttribute('data-title')) {
      // A table row that is a hit of its own. What follows it belongs to the heading again.
      const outer = section;
      section = sectionAt(node, node.getAttribute('data-title') ?? '');
      node.childNodes.forEach(visit);
      section = outer;
    } else {
      node.childNodes.forEach(visit);
      if (!INLINE.has(node.tagName)) section.text += ' ';
    }
  };
  visit(body);
  return sections;
}
