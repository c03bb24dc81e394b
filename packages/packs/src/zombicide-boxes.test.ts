import { catalogFor, contentsOf, copiesByPile, decksInPlay, figuresOf } from '@shamble/schema';
import { expect, it } from 'vitest';
import { builtInLibrary } from './index.ts';

const catalogOf = (...packs) => catalogFor(builtInLibrary, packs);

function piles(pack, id) {
  const deck = catalogOf(pack).decks.get(id);
  const counts = [...deck.cards.map((card) => card.count), ...Object.values(deck.reprints)];
  const totals = {};
  for (const [pile, copies] of counts.flatMap(copiesByPile)) {
    totals[pile] = (totals[pile] ?? 0) + copies;
  }
  return totals;
}

// The totals are those of each box's list of contents.
it.each([
  ['zombicide-1e', 'season-1-equipment', 62],
  ['toxic-city-mall', 'mall-equipment', 28],
  ['prison-outbreak', 'prison-equipment', 83],
])('%s has all its equipment cards', (pack, deck, total) => {
  expect(Object.values(piles(pack, deck)).reduce((sum, copies) => sum + copies)).toBe(total);
});

it.each([
  ['zombicide-2e', 'core-equipment', { starting: 6, main: 45, epic: 11 }],
  ['pariz', 'pariz-equipment', { starting: 6, main: 54, epic: 11, unique: 2 }],
])('%s has all its equipment piles', (pack, deck, totals) => {
  expect(piles(pack, deck)).toEqual(totals);
});

it.each([
  [['zombicide-1e'], 42, 65],
  [['toxic-city-mall'], 42 + 12, 65 + 29],
  [['prison-outbreak', 'toxic-city-mall'], 42 + 12, 78 + 29],
])('%s is played with the zombie cards and figures of its boxes', (packs, cards, figures) => {
  const catalog = catalogOf(...packs);
  expect(decksInPlay(catalog, 'spawn').flatMap((deck) => deck.cards)).toHaveLength(cards);
  const stock = [...catalog.zombies.values()].map((type) => figuresOf(catalog, type));
  expect(stock.reduce((sum, count) => sum + count)).toBe(figures);
});

it.each([
  ['prison-outbreak', 9],
  ['rue-morgue', 9],
  ['angry-neighbors', 3],
])('%s has both faces of all its tiles', (pack, tiles) => {
  const faces = contentsOf([builtInLibrary.get(pack)], 'tiles').flatMap((set) => set.faces);
  expect(faces).toHaveLength(2 * tiles);
  const backOf = (face) => faces.find(({ id }) => id === face.back);
  expect(faces.map((face) => backOf(backOf(face)))).toEqual(faces);
});
