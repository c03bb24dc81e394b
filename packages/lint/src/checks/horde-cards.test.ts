import { builtInLibrary } from '@shamble/packs';
import { expect, test } from 'vitest';
import { lintText } from '../index.ts';

const notesOn = (...cards) =>
  lintText(
    `format: 1\nkind: deck\nid: a\ntitle: A\nuses: [zombie-horde]\ntype: horde\ncards:\n${cards.map((card) => `  - ${card}\n`).join('')}`,
    { builtIn: builtInLibrary },
  ).diagnostics.filter(({ code }) => code === 'not-enforced');

const ZOMBIE = '{ name: Zombie, count: 50, power: 2, toughness: 2 }';

test('cards that the engine runs, and those outside the library, draw no note', () => {
  const spell = '{ name: Dusk, type: Sorcery, effects: [{ then: { draw: 1 } }] }';
  expect(notesOn(ZOMBIE, spell, '{ name: Spare, count: { sideboard: 1 } }')).toEqual([]);
});

test('cards that are played by hand share a note, on the first of them', () => {
  const wordy = '{ name: Hag, power: 1, toughness: 1, text: Flying }';
  const [note, ...others] = notesOn(ZOMBIE, wordy, ...[...'BCDE'].map((name) => `name: ${name}`));
  expect(others).toEqual([]);
  expect(note).toMatchObject({ line: 9, severity: 'info' });
  expect(note.message).toContain('"Hag", "B", "C" and 2 more by hand');
});
