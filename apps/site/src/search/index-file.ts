import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import { isForAuthors } from './kinds.ts';
import type { SearchRecord } from './records.ts';
import { FILLER, OTHER_GAMES, QUESTION_WORDS, SYNONYMS } from './vocabulary.ts';
import { termsIn, wordsOf } from './words.ts';

export const INDEX_ADDRESS = 'search.json';

/** All that the search needs in the browser. A record's id is its place in the list. */
export interface IndexFile {
  records: SearchRecord[];
  index: AsPlainObject;
  /** How often each word stands in what players read. */
  words: Record<string, number>;
}

export const INDEX_OPTIONS: Options = {
  fields: ['title', 'questions', 'text', 'keywords', 'game'],
  tokenize: termsIn,
  processTerm: (term) => (QUESTION_WORDS.has(term) ? null : term),
};

/** The words by which a query can ask for a record's game. */
export function gameWordsOf({ game, family = '' }: SearchRecord): string {
  return OTHER_GAMES.get(family) ?? game;
}

export function indexFileOf(records: SearchRecord[]): IndexFile {
  const documents = records.map((record, id) => ({
    id,
    title: record.title,
    questions: record.questions?.map(([text]) => text).join(' ') ?? '',
    text: record.sentences.join(' '),
    keywords: record.keywords ?? '',
    game: gameWordsOf(record),
  }));
  const index = new MiniSearch(INDEX_OPTIONS);
  index.addAll(documents);

  const words = new Map<string, number>();
  const count = (text: string, by: number): void => {
    for (const word of wordsOf(text)) words.set(word, (words.get(word) ?? 0) + by);
  };
  count([...FILLER, ...QUESTION_WORDS, ...SYNONYMS.flat()].join(' '), 1);
  for (const { id, ...fields } of documents) {
    count(Object.values(fields).join(' '), isForAuthors(records[id]?.kind) ? 0 : 1);
  }
  return { records, index: index.toJSON(), words: Object.fromEntries(words) };
}
