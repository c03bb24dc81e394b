import { href } from '../lib/href.ts';
import { rank, type Scored } from './rank.ts';

export interface Hit {
  url: string;
  /** Text in which Pagefind has escaped `<` and `>`, and wrapped the matches in `<mark>`. */
  excerpt: string;
  meta: { title: string; game?: string; kind: string };
}

export interface Result extends Scored {
  data(): Promise<Hit>;
}

export interface Filters {
  game?: string;
  kind?: string;
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(text: string, options: { filters: Filters }): Promise<{ results: Result[] }>;
}

let loading: Promise<Pagefind> | undefined;

export async function search(query: string, filters: Filters): Promise<Result[]> {
  loading ??= loadPagefind();
  const pagefind = await loading;
  return rank(query, async (text) => (await pagefind.search(text, { filters })).results);
}

async function loadPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('pagefind/pagefind.js'));
  await pagefind.options({
    baseUrl: href(''),
    excerptLength: 36,
    // Every hit of a game carries its name and kind, so those say nothing about a match.
    ranking: { metaWeights: { game: 0, kind: 0 } },
  });
  return pagefind;
}
