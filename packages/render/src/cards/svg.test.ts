import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentSchemas, filesOf } from '@shamble/schema';
import { expect, test } from 'vitest';
import { cardFaces, cardSvg, overflowingCards } from './index.ts';

const catalog = catalogFor(builtInLibrary, ['zombicide-1e']);
const deckOf = (type: string, cards: object[], more = {}) =>
  contentSchemas.deck.parse({
    format: 1,
    kind: 'deck',
    id: 'd',
    title: 'Deck',
    type,
    cards,
    ...more,
  });
const svgsOf = (deck) => cardFaces(deck, catalog).map((face) => cardSvg(face));
const wordsOf = (svg: string) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(' ');

test('a weapon shows its ratings and traits', () => {
  const ranged = { range: { min: 1, max: 3 }, dice: 2, accuracy: 5, damage: 3, noisy: true };
  const [svg] = svgsOf(
    deckOf('equipment', [{ id: 'gun', name: 'Gun', count: { starting: 1 }, ranged }]),
  );
  expect(wordsOf(svg)).toBe(
    'Gun Ranged weapon (starting) Noisy. 1–3 RANGE 2 DICE 5+ ACCURACY 3 DAMAGE Deck',
  );
});

test('a spawn card shows all four levels', () => {
  const card = { blue: 'nothing', yellow: { walker: 1 }, orange: { fatty: 2 }, red: { runner: 3 } };
  expect(wordsOf(svgsOf(deckOf('spawn', [card]))[0])).toContain(
    'RED 3 Runners ORANGE 2 Fatties YELLOW 1 Walker BLUE Nothing',
  );
});

test('a catacomb card says what goes on each symbol', () => {
  const card = {
    name: 'Ossuary',
    lights: 'off',
    connects: 2,
    zombies: [{ at: 4, zombie: 'walker', count: 2 }],
  };
  expect(wordsOf(svgsOf(deckOf('catacomb', [card]))[0])).toContain(
    'Symbol 4: 2 Walkers. 2 CONNECTS BY Off LIGHTS',
  );
});

test("a stand-in is labelled, by its own provenance before its deck's", () => {
  const cards = [{ name: 'Ours' }, { name: 'Printed', provenance: { source: 'rulebook' } }];
  const svgs = svgsOf(deckOf('plain', cards, { provenance: { source: 'stand-in' } }));
  expect(svgs.map((svg) => svg.includes('STAND-IN'))).toEqual([true, false]);
});

test('markup in a card stays text', () => {
  const [svg] = svgsOf(deckOf('plain', [{ name: '<script>&', fields: { bgcolor: '"><script>' } }]));
  expect(svg).toContain('&lt;script&gt;&amp;');
  expect(svg).not.toContain('<script');
});

test('overflow names the card and the part', () => {
  const long = 'The dead keep coming. '.repeat(80);
  const deck = deckOf('plain', [
    { name: 'Fine', text: long.slice(0, 600) },
    { name: 'Wordy', text: long.repeat(500) },
    { name: long },
  ]);
  expect(overflowingCards(deck, catalog).map(({ path, part }) => [path, part])).toEqual([
    [['cards', 1], 'text'],
    [['cards', 2], 'name'],
  ]);
});

test.each(['poker', 'mini'] as const)('every built-in card fits a %s card', (size) => {
  const overflows = [...builtInLibrary].flatMap(([id, pack]) =>
    filesOf(pack, 'deck').flatMap(({ content }) =>
      overflowingCards(content, catalogFor(builtInLibrary, content.uses, id), size),
    ),
  );
  expect(overflows).toEqual([]);
});
