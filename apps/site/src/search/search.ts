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
  search(text: string | null, options: { filters: Filters }): Promise<{ results: Result[] }>;
}

/** A word on many cards and rulings is most often a question about the rule behind them. */
const RULE_WEIGHT = 1.6;

let loading: Promise<{ pagefind: Pagefind; rules: Set<string> }> | undefined;

export async function search(query: string, filters: Filters): Promise<Result[]> {
  loading ??= loadPagefind();
  const { pagefind, rules } = await loading;
  return rank(query, async (text) => {
    const { results } = await pagefind.search(text, { filters });
    return results.map((result) =>
      rules.has(result.id) ? { ...result, score: result.score * RULE_WEIGHT } : result,
    );
  });
}

async function loadPagefind(): NonNullable<typeof loading> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ href('pagefind/pagefind.js'));
  await pagefind.options({
    baseUrl: href(''),
    excerptLength: 36,
    // Every hit of a game carries its name and kind, so those say nothing about a match.
    ranking: { metaWeights: { game: 0, kind: 0 } },
  });
  const { results } = await pagefind.search(null, { filters: { kind: 'Rule' } });
  return { pagefind, rules: new Set(results.map(({ id }) => id)) };
}
