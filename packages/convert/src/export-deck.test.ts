import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentSchemas, type Deck, filesOf } from '@shamble/schema';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type DeckFormat, deckFormats, exportDeck } from './export-deck.ts';
import { imported, stacksOf } from './testing.ts';

const deckOf = (cards: object[], type = 'plain') =>
  contentSchemas.deck.parse({ format: 1, kind: 'deck', id: 'pests', title: 'Pests', type, cards });
const written = (deck: Deck, format: DeckFormat) =>
  exportDeck(deck, catalogFor(builtInLibrary, []), format).text;

describe.each(
  [...builtInLibrary].flatMap(([pack, files]) =>
    filesOf(files, 'deck').map(({ content }) => ({
      deck: content,
      catalog: catalogFor(builtInLibrary, content.uses, pack),
    })),
  ),
)('$deck.id', ({ deck, catalog }) => {
  test('comes back from CSV with all its logic', () => {
    const back = imported(exportDeck(deck, catalog, 'csv').text);
    const bare = ({ cards }: Deck) => cards.map(({ provenance, count, ...card }) => card);
    expect(back.report).toMatchObject({ skipped: [], notes: [] });
    const head = ({ cards, uses, ...rest }: Deck) => rest;
    expect(head(back.deck)).toEqual(head({ ...deck, description: deck.description?.trim() }));
    expect(bare(back.deck)).toEqual(bare(deck));
    expect(stacksOf(back)).toEqual(stacksOf({ deck }));
  });

  test.each(deckFormats)('keeps every copy in %s', (format) => {
    const sum = (counts: (number | Record<string, number>)[]) =>
      counts
        .flatMap((count) => (typeof count === 'number' ? count : Object.values(count)))
        .reduce((a, b) => a + b, 0);
    const reprints = deck.type === 'equipment' ? Object.values(deck.reprints) : [];
    const { piles, skipped } = imported(exportDeck(deck, catalog, format).text).report;
    expect(skipped).toEqual([]);
    expect(sum([piles])).toBe(sum([...deck.cards.map(({ count }) => count), ...reprints]));
  });
});

describe('awkward text survives', () => {
  const piece = fc.constantFrom(
    ...`aZé4"',;|=+-@#/\\%{}[]<>&:()`,
    '2*3',
    '{{card|',
    "''",
    '<br>',
    '%r',
    'a b',
    'Total',
  );
  const line = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
  const text = fc.array(line, { minLength: 1, maxLength: 2 }).map((lines) => lines.join('\n'));
  const copies = fc.integer({ min: 1, max: 3 });
  const count = fc.oneof(copies, fc.record({ main: copies, spare: copies }));

  test.each([
    ['csv', { count, text, flavor: line, type: line, fields: fc.record({ corner: line }) }],
    ['dvorak', { count, text, flavor: line, type: line, fields: fc.record({ corner: line }) }],
    ['lackey', { count: copies, text: line, flavor: line, type: line }],
    ['mush', { count: copies, text, flavor: line, type: fc.constantFrom('Thing', 'Action') }],
    ['text', { count }],
  ] as const)('%s', async (format, held) => {
    const cards = fc.uniqueArray(fc.record({ name: line, ...held }), {
      minLength: 1,
      maxLength: 4,
      selector: ({ name }) => name,
    });
    const property = fc.property(cards, (source) => {
      expect(imported(written(deckOf(source), format), 'plain').deck.cards).toMatchObject(source);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

test('a horde is written as Magic programs read it', () => {
  const cards = [{ name: 'Rat', count: { main: 4, sideboard: 1 }, set: 'ISD', number: 12 }];
  const text = written(deckOf(cards, 'horde'), 'text');
  expect(text).toBe('// Name: Pests\n\n4 Rat (ISD) 12\n\nSideboard\n1 Rat (ISD) 12\n');
  expect(imported(text).deck.cards).toEqual(cards);
});

test('a formula stays text', () => {
  const deck = deckOf([{ name: '=1+1', text: '+1 damage', flavor: '@SUM(A1)', type: '-cmd|x!A0' }]);
  expect(written(deck, 'csv')).toContain(`'=1+1,1,main,'+1 damage,'@SUM(A1),'-cmd|x!A0`);
  expect(written(deck, 'lackey')).toContain(
    `'=1+1\tpests\t1_1_1.png\t'-cmd|x!A0\t\t+1 damage\t'@SUM(A1)\t\n`,
  );
});

test('MUSHcode runs nothing that a card says', () => {
  const deck = deckOf([{ name: 'Bat', type: 'Action', text: '[pemit(me,1)];\n5%', flavor: 'Ow' }]);
  expect(written(deck, 'mush')).toBe(
    'cleardeck\nloadcard Bat/A/\\[pemit(me,1)\\]\\;%r5%% ("Ow")\n',
  );
});

test("the deck's own keys come back from CSV", () => {
  const head = {
    id: 'my-gear',
    description: 'Odds,\nends',
    authors: ['A. Writer', 'B, C'],
    language: 'fr',
  };
  const deck = { ...deckOf([{ name: 'Rat' }]), ...head, replaces: ['old-gear'] };
  expect(imported(written(deck, 'csv')).deck).toEqual(deck);
});

test.each([
  ['csv', "**Run** *now*' from */*"],
  ['dvorak', "'''Run''' ''now''&#39; from */*"],
  ['lackey', "\tRun now' from */*\t"],
  ['mush', "/Run now' from */*\n"],
])('emphasis is written as %s knows it', (format, spelt) => {
  const deck = deckOf([{ name: 'Rat', text: "**Run** *now*' from */*" }]);
  expect(written(deck, format)).toContain(spelt);
});

test.each(deckFormats)('no control character reaches %s', (format) => {
  const deck = deckOf([{ name: 'Flare\u001B[31m', text: 'a\rb\u009B' }]);
  const { text, notes } = exportDeck(deck, catalogFor(builtInLibrary, []), format);
  expect(text.replace(/\r\n|[\t\n]/g, '')).not.toMatch(/\p{Cc}/u);
  expect(notes.join()).toContain('control characters');
});
