import { expect, test } from 'vitest';
import { indexFileOf } from './index-file.ts';
import { Search } from './search.ts';

const rule = (url, title, sentences, more = {}) => {
  const game = url.split('/')[0];
  return { url, title, sentences, kind: 'Rule', game, games: [game], family: 'zombicide', ...more };
};
const search = new Search(
  JSON.parse(
    JSON.stringify(
      indexFileOf([
        rule('old/#molotov', 'Molotov', [
          'Throw it at range 0 or 1.',
          'Everything in the Zone burns.',
        ]),
        rule('new/#molotov', 'Molotov', ['Throw it at range 1.']),
        rule('new/#turn', 'A turn', ['Play in order.', 'A Survivor has three of them.'], {
          questions: [['How many actions do I get?', 1]],
        }),
        rule('new/#crates', 'Epic crates', ['A Brute guards each.']),
        rule('fans/grocer/', 'L’Épicerie du Vieux-Lyon', ['Find the food.'], {
          kind: 'Mission',
          keywords: 'Zoé Martin',
        }),
        rule('guide/#molotovs', 'Molotovs', ['Give the card a range.'], {
          kind: 'Guide',
          game: '',
          games: [],
        }),
      ]),
    ),
  ),
);
const firstFor = (query, filters) => search.find(query, filters).hits[0]?.places[0];

test.each([
  ['molatov', '#molotov'],
  ['moltoov', '#molotov'],
  ['molo', '#molotov'],
  ['howmany actoins', '#turn'],
  ['fatties', '#crates'],
  ['epicerie', 'grocer/'],
  ["l'épicerie", 'grocer/'],
  ['zoe', 'grocer/'],
])('%s finds %s', (query, end) => {
  expect(firstFor(query).url.endsWith(end)).toBe(true);
});

test('a rule of two editions is one hit, with the words of each', () => {
  const [hit, next] = search.find('molotov range').hits;
  expect(hit.places.map(({ game }) => game).toSorted()).toEqual(['new', 'old']);
  expect(next.kind).toBe('Guide');
  expect(search.find('molotov', { game: 'old' }).hits[0].places).toMatchObject([{ game: 'old' }]);
});

test('a hit shows the sentence that answers', () => {
  expect(firstFor('does a molotov burn everything').sentence).toBe('Everything in the Zone burns.');
  expect(firstFor('how many actions').sentence).toBe('A Survivor has three of them.');
});

test("an author's words or page put the guide first", () => {
  expect(firstFor('molotov in yaml').url).toBe('guide/#molotovs');
  expect(firstFor('molotov', { isAuthor: true }).url).toBe('guide/#molotovs');
});

test('nothing is found for nothing', () => {
  for (const query of ['', '?!', 'the', 'xyzzyq', 'constructor'])
    expect(search.find(query).hits).toEqual([]);
});
