import { builtInLibrary } from '@shamble/packs';
import { parseContent, withPacks } from '@shamble/schema';
import { expect, test } from 'vitest';
import { EDITION_PACKS } from '../kit/editions.ts';
import { editionOf } from './data.ts';
import { afterDraw, newDeck, pickCards } from './deck.ts';
import { ordersFor } from './orders.ts';
import { pickRanges } from './ranges.ts';

const core = editionOf(builtInLibrary, { edition: 'first', boxes: [] });
const first = editionOf(builtInLibrary, { edition: 'first', boxes: EDITION_PACKS.first });
const second = editionOf(builtInLibrary, { edition: 'second', boxes: [] });

function drawing(deck, times, mostAbominations = 1) {
  const next = afterDraw(deck, second, { seed: 'test', mostAbominations });
  return times > 1 ? drawing(next, times - 1, mostAbominations) : next;
}

test('cards can go by their numbers, since no two share one', () => {
  for (const { boxes } of [first, second]) {
    const cards = boxes.flatMap((box) => box.cards);
    expect(cards.filter(({ number, count }) => !number || count !== 1)).toEqual([]);
    expect(new Set(cards.map(({ number }) => number)).size).toBe(cards.length);
  }
});

test("a fan's decks are offered for their edition, with their copies and what they replace", () => {
  const deck = (id, keys) => ({
    path: `${id}.yaml`,
    content: parseContent(`{ format: 1, kind: deck, type: spawn, id: ${id}, title: T, ${keys} }`),
  });
  const cards = 'cards: [{ count: 3, blue: { runner: 2 } }, { number: 1, blue: { walker: 9 } }]';
  const library = withPacks(builtInLibrary, [
    {
      manifest: parseContent('{ format: 1, kind: pack, id: fan, title: Fan }'),
      files: [
        deck('more', `uses: [zombicide-1e], ${cards}`),
        deck('other', `uses: [zombicide-2e], replaces: [${second.boxes[0].deck.id}], ${cards}`),
      ],
    },
  ]);
  const added = editionOf(library, { edition: 'first', boxes: ['zombicide-1e', 'fan/more'] });
  expect(added.boxes.map(({ id }) => id)).not.toContain('fan/other');
  expect(pickCards(added, '').picked).toHaveLength(42 + 4);
  const headlines = pickCards(added, '1').picked.map(
    (card) => ordersFor(added, { card, level: 'blue', roused: [] }).headline,
  );
  expect([headlines.length, headlines[1]]).toEqual([2, '9 Walkers']);
  const instead = editionOf(library, { edition: 'second', boxes: ['zombicide-2e', 'fan/other'] });
  expect(pickCards(instead, '').picked).toHaveLength(4);
});

test('every card comes once before the discards are shuffled', () => {
  const spent = drawing(newDeck([1, 2, 3, 4, 5], 'test'), 5);
  expect(spent.drawn.map(({ card }) => card).sort()).toEqual([1, 2, 3, 4, 5]);
  expect(drawing(spent, 1)).toMatchObject({ pile: { length: 4 }, drawn: { length: 1 } });
});

test('Abominations arrive up to the limit, each a different one', () => {
  const deck = { ...newDeck([35], 'test'), level: 'red' };
  expect(drawing(deck, 3).abominations).toHaveLength(1);
  expect(new Set(drawing(deck, 6, 4).abominations).size).toBe(4);
});

test.each([
  [first, { red: { fatty: 2 } }, 'red', '2 Fatties + 4 Walkers', ''],
  [first, { red: { abomination: 1 } }, 'red', '1 Abomination', '1 Fatty + 2 Walkers instead'],
  [first, { red: { walker: 2 }, manhole: true }, 'red', 'Manholes: 2 Walkers', 'every manhole'],
  [first, { activates: 'fatty' }, 'blue', 'Nothing', ''],
  [first, { activates: 'fatty' }, 'yellow', 'All Fatties activate', 'Place nothing'],
  [first, { activates: 'walker' }, 'red', 'All Walkers activate', 'Toxic Walkers do not activate'],
  [core, { activates: 'walker' }, 'red', 'All Walkers activate', /^Place nothing.$/],
  [second, { blue: { brute: 1 }, rush: true }, 'blue', 'Rush: 1 Brute', 'activate at once'],
])('orders %#', ({ catalog }, card, level, headline, note) => {
  const edition = { catalog, boxes: [{ cards: [{ key: 1, ...card }] }] };
  const orders = ordersFor(edition, { card: 1, level, roused: [] });
  expect(orders.headline).toBe(headline);
  expect(orders.notes.join()).toMatch(note);
});

test.each([
  ['', { picked: [1, 2, 3, 7] }],
  ['#1 to #2, 7', { picked: [1, 2, 7] }],
  ['2 – 9; 3', { picked: [2, 3, 7] }],
  ['4-6', { picked: [], problem: 'These boxes have no card 4-6.' }],
  ['all', { picked: [], problem: expect.stringContaining('“all” is no card number') }],
])('the ranges "%s"', (text, expected) => {
  expect(pickRanges([1, 2, 3, 7], text)).toEqual(expected);
});
