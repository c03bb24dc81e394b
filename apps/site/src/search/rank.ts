import { topicsOf } from './query.ts';

export interface Scored {
  id: string;
  score: number;
}

/** Pagefind's search: the records that hold every word of the text. */
export type Find<Result> = (text: string) => Promise<Result[]>;

/** A wording that the player did not type counts for a little less than one they did. */
const SYNONYM_WEIGHT = 0.8;

/**
 * Pagefind wants every word, and a question always has one that the rule lacks. So each topic is
 * searched alone, and records are ranked by their scores and the share of topics that they cover.
 */
export async function rank<Result extends Scored>(
  query: string,
  find: Find<Result>,
): Promise<Result[]> {
  const topics = topicsOf(query);
  const tallies = new Map<string, { result: Result; best: number; sum: number; topics: number }>();
  for (const matches of await Promise.all(topics.map((topic) => bestMatches(topic, find)))) {
    for (const { result, score } of matches) {
      const tally = tallies.get(result.id) ?? { result, best: score, sum: 0, topics: 0 };
      // The result that is kept supplies the excerpt.
      if (score > tally.best) Object.assign(tally, { result, best: score });
      tally.sum += score;
      tally.topics += 1;
      tallies.set(result.id, tally);
    }
  }
  return [...tallies.values()]
    .sort((a, b) => b.sum * b.topics - a.sum * a.topics)
    .map(({ result }) => result);
}

async function bestMatches<Result extends Scored>(
  wordings: string[],
  find: Find<Result>,
): Promise<{ result: Result; score: number }[]> {
  const best = new Map<string, { result: Result; score: number }>();
  for (const [index, wording] of wordings.entries()) {
    for (const result of await find(wording)) {
      const score = result.score * (index === 0 ? 1 : SYNONYM_WEIGHT);
      if (score > (best.get(result.id)?.score ?? -1)) best.set(result.id, { result, score });
    }
  }
  return [...best.values()];
}
