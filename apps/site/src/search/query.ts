import { ABBREVIATIONS, FILLER, SYNONYMS } from './vocabulary.ts';

/** One thing that a query asks about, in each of the wordings that our pages might use. */
export type Topic = string[];

const LONGEST_PHRASE = 3;

const wordings = new Map<string, string[]>(Object.entries(ABBREVIATIONS));
for (const group of SYNONYMS) {
  for (const term of group) {
    const key = wordsOf(term).join(' ');
    wordings.set(key, [term, ...group.filter((other) => other !== term)]);
  }
}

export function topicsOf(query: string): Topic[] {
  const words = wordsOf(query);
  const topics: Topic[] = [];
  for (let rest = words; rest.length > 0; ) {
    const { topic, length } = firstTopic(rest);
    if (topic) topics.push(topic);
    rest = rest.slice(length);
  }
  return topics.length > 0 ? topics : words.map((word) => [word]);
}

function firstTopic(words: string[]): { topic?: Topic; length: number } {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length -= 1) {
    const phrase = words.slice(0, length).join(' ');
    const topic = wordings.get(phrase) ?? wordings.get(phrase.replace(/(?<=\w{3})s$/, ''));
    if (topic) return { topic, length };
  }
  const [word = ''] = words;
  return FILLER.has(word) ? { length: 1 } : { topic: [word], length: 1 };
}

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}|['’]s\b/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
