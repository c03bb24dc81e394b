import { HTMLElement, type Node, parse } from 'node-html-parser';
import type { Kind } from './kinds.ts';

/** What a page says about itself through <Indexed>. */
export interface PageFacts {
  kind: Kind;
  byHeading: boolean;
  /** The name of its pack. */
  game: string;
  /** The ids of the games whose filter includes it. */
  games: string[];
  /** What a built-in pack is played as. Packs of one family use one id for one rule. */
  family?: string | undefined;
  /** Its authors and tags. */
  keywords?: string | undefined;
}

/** What players ask of a rule, and which of its sentences answers, where their words do not tell. */
export type Question = [text: string, sentence?: number];

/** One thing that can be found: a rule, a card, a mission. */
export interface SearchRecord extends Omit<PageFacts, 'byHeading'> {
  /** From the site's root. */
  url: string;
  title: string;
  /** A row of a table is one sentence. */
  sentences: string[];
  /** A card's. They are shown, and not searched. */
  figures?: string | undefined;
  questions?: Question[] | undefined;
}

interface Section {
  anchor: string;
  title: string;
  kind: Kind;
  text: string;
  figures?: string | undefined;
}

const GUIDE: PageFacts = { kind: 'Guide', byHeading: true, game: '', games: [] };
const UNSEARCHED = 'script, style, svg, template, footer, .sl-anchor-link, [data-pagefind-ignore]';
const INLINE = new Set(['A', 'ABBR', 'B', 'CODE', 'EM', 'I', 'SPAN', 'STRONG']);
const CELLS = new Set(['TD', 'TH', 'DT']);
const BREAK = '\0';
const CELL_END = '\x01';
const SENTENCE_END = /(?<=[.!?][”"]?)\s+(?=[\p{Lu}“"])/u;

/** A built page as records: one for each heading, so that a hit is a rule, not a page. */
export function recordsOf(html: string, address: string): SearchRecord[] {
  // The frame around <main> is most of a page, and parsing it is most of the work.
  const main = /<main[^>]*data-pagefind-body.*<\/main>/s.exec(html)?.[0];
  if (!main) return [];
  const root = parse(main);
  const declared = root.querySelector('[data-search]')?.getAttribute('data-search');
  const { byHeading, ...facts }: PageFacts = declared ? JSON.parse(declared) : GUIDE;
  const page = root.querySelector('h1')?.text ?? '';
  const body = root.querySelector('.sl-markdown-content') ?? root;
  for (const element of body.querySelectorAll(UNSEARCHED)) element.remove();

  return sectionsOf(body, page, facts.kind, byHeading)
    .map(({ anchor, title, kind, text, figures }) => ({
      ...facts,
      figures,
      url: address + anchor,
      title,
      kind,
      sentences: sentencesOf(text),
    }))
    .filter(({ url, sentences }) => url !== address || sentences.length > 0);
}

function sentencesOf(text: string): string[] {
  return text
    .split(BREAK)
    .flatMap((block) => {
      const cells = block.split(CELL_END).map((cell) => cell.replace(/\s+/g, ' ').trim());
      return cells.length > 1
        ? cells.filter(Boolean).join(' · ')
        : (cells[0]?.split(SENTENCE_END) ?? []);
    })
    .filter(Boolean);
}

function sectionsOf(body: HTMLElement, page: string, kind: Kind, byHeading: boolean): Section[] {
  let section: Section = { anchor: '', title: page, kind, text: '' };
  const sections = [section];
  const sectionAt = (element: HTMLElement, title: string): Section => {
    const ownKind = (element.getAttribute('data-kind') as Kind | undefined) ?? kind;
    const opened = {
      anchor: `#${element.id}`,
      title,
      kind: ownKind,
      text: '',
      figures: element.getAttribute('data-figures'),
    };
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
    } else if (node.tagName !== 'THEAD') {
      node.childNodes.forEach(visit);
      if (!INLINE.has(node.tagName)) section.text += CELLS.has(node.tagName) ? CELL_END : BREAK;
    }
  };
  visit(body);
  return sections;
}
