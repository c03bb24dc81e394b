import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent, withPacks } from '@shamble/schema';
import { expect, test } from 'vitest';
import { missionSheet } from './mission-sheet.ts';

const file = (kind, id, rest) =>
  parseContent(`format: 1\nkind: ${kind}\nid: ${id}\ntitle: ${id}\n${rest}`);

const contents = [
  file('deck', 'shed', 'type: equipment\ncards: [{ id: rake, name: Rake }]'),
  file(
    'zombies',
    'pests',
    `zombies:
  - { id: rat, name: Rat, speed: 2, priority: 4 }
  - { id: king, name: Rat King, toughness: 3, wounds: 2, xp: 5, priority: 1, figures: 1, escort: { rat: 2 } }
  - { id: moth, name: Moth, priority: 4 }`,
  ),
];
const fans = {
  manifest: file('pack', 'fans', 'uses: [zombicide-2e]'),
  files: contents.map((content) => ({ path: `${content.id}.yaml`, content })),
};
const sheet = missionSheet(
  file('mission', 'cellar', 'board: { tiles: [[1R]], zombies: [{ zombie: king, at: A1 }] }'),
  catalogFor(withPacks(builtInLibrary, [fans]), [], 'fans'),
);

test('a sheet gives the figures of the home-made zombies that can appear, and of no others', () => {
  expect(sheet.boardRules.map(({ title, text }) => `${title}: ${text}`)).toEqual([
    'Rat King: This zombie has 1 action and deals 2 wounds. Damage 3 kills it, for 5 adrenaline points. Its targeting priority is 1. It spawns with 2 Rats. It has 1 figure.',
    'Rat: This zombie has 1 action, covers 2 zones with a move and deals 1 wound. Damage 1 kills it, for 1 adrenaline point. Its targeting priority is 4.',
  ]);
});

test("a sheet's set-up names the home-made decks", () => {
  expect(sheet.setup).toContain('Add the cards of shed to the equipment.');
});
