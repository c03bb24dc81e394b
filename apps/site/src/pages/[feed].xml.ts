import rss from '@astrojs/rss';
import type { APIRoute } from 'astro';
import { site } from '../lib/games.ts';
import { href } from '../lib/href.ts';
import { inlineMarkdown } from '../lib/markdown.ts';
import { addedOn, authorsOf, fullTitle, newestMissions, type Route } from '../packs/entries.ts';

const MOST_ITEMS = 50;

/** A feed holds whole addresses, so there is one only if the site's own is known. */
export function getStaticPaths(): Route<object>[] {
  return import.meta.env.SITE ? [{ params: { feed: 'feed' }, props: {} }] : [];
}

/** XML cannot hold most control characters. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export const GET: APIRoute = () =>
  rss({
    title: printable(`${site.collection.title}: new missions`),
    description: printable(site.collection.description ?? site.collection.title),
    site: new URL(href(''), import.meta.env.SITE),
    items: newestMissions(MOST_ITEMS).map((entry) => {
      const { description = '', tags } = entry.content;
      const authors = authorsOf(entry).join(', ');
      const text = [description, authors && `By ${authors}.`].filter(Boolean).join(' ');
      return {
        title: printable(fullTitle(entry.content)),
        link: entry.href,
        pubDate: new Date(addedOn(entry)),
        description: inlineMarkdown(printable(text), () => undefined),
        categories: tags?.map(printable),
      };
    }),
  });
