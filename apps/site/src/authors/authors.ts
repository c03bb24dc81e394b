import { slug } from '@shamble/schema/internal';
import { type Game, packs } from '../lib/games.ts';
import { href } from '../lib/href.ts';
import { authorsOf, type Entry, entriesOf } from '../packs/entries.ts';

/** Names that differ only in case, accents or punctuation are one author's. */
export interface Author {
  id: string;
  name: string;
  href: string;
  packs: Game[];
  entries: Entry[];
}

const LONGEST_ID = 60;

export function authorId(name: string): string {
  return [...(slug(name) || Buffer.from(name).toString('hex'))].slice(0, LONGEST_ID).join('');
}

export function authorHref(name: string): string {
  return href(`authors/${authorId(name)}/`);
}

const byId = new Map<string, Author>();

function authorNamed(name: string): Author {
  const id = authorId(name);
  const author = byId.get(id) ?? { id, name, href: authorHref(name), packs: [], entries: [] };
  byId.set(id, author);
  return author;
}

for (const game of packs) {
  for (const author of new Set(game.pack.manifest.authors?.map(authorNamed)))
    author.packs.push(game);
}
for (const kind of ['mission', 'campaign', 'setup', 'deck'] as const) {
  for (const entry of entriesOf(kind)) {
    for (const author of new Set(authorsOf(entry).map(authorNamed))) author.entries.push(entry);
  }
}

export const authors: Author[] = [...byId.values()].sort((a, b) =>
  a.name.localeCompare(b.name, 'en'),
);
