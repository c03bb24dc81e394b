import { expect, test } from 'vitest';
import { newPathFor } from './file-names.ts';

const others = ['pack.yaml', 'decks/Tools.yaml'];

test.each([
  ['decks/a.yaml', 'decks/my weapons', 'decks/my weapons.yaml'],
  ['decks/a.yaml', 'decks/a.txt', 'decks/a.txt.yaml'],
  ['decks/a.yaml', 'decks\\v1.2', 'decks/v1.2.yaml'],
  ['decks/a.yaml', ' b.yml ', 'b.yml'],
  ['art/a.png', 'cover.jpg', 'cover.jpg.png'],
])('%s renamed to "%s" is %s', (from, typed, path) => {
  expect(newPathFor(from, typed, others)).toEqual({ path });
});

test.each(['', '../a', 'a?', '.hidden', 'replays/a', 'decks/tools', 'decks/pack'])(
  'the name "%s" is refused',
  (typed) => expect(newPathFor('decks/a.yaml', typed, others)).toHaveProperty('refusal'),
);
