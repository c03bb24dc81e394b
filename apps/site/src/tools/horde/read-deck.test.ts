import { builtInLibrary } from '@shamble/packs';
import { builtInSources } from '@shamble/packs/sources';
import { expect, test } from 'vitest';
import { readDeck } from './read-deck.ts';

const read = (text) => readDeck(new TextEncoder().encode(text), builtInLibrary, 'mine.txt');

test('a list is read, and says what stays out', () => {
  const { deck, remarks } = read('20 Zombie\n2 Grave Titan\n\nSideboard\n1 Gravedigger\n');
  expect(deck.cards[0]).toMatchObject({ name: 'Zombie', count: 20, token: true });
  expect(remarks).toContain('The cards of the sideboard pile stay out of the library.');
});

test('a deck in our own format keeps its effects', () => {
  const { deck } = read(builtInSources.get('zombie-horde/decks/restless-dead.yaml'));
  expect(deck.cards.some(({ effects }) => effects)).toBe(true);
});

test.each([
  [builtInSources.get('zombie-horde/pack.yaml'), 'no Horde deck'],
  ['Sideboard\n1 Gravedigger', 'no library'],
  ['format: 1\nkind: deck\ntype: horde\n', 'mine.txt:'],
])('a file that cannot be played is refused with the reason (%#)', (text, reason) => {
  expect(read(text)).toEqual({ remarks: [expect.stringContaining(reason)] });
});
