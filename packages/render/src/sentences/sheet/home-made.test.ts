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
  - { id: rat, name: Rat, speed: 2, priority: 2.5 }
  - { id: king, name: Rat King, toughness: 3, wounds: 2, xp: 5, priority: 1, figures: 1, escort: { rat: 2 }, traits: [bullet-proof] }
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
  expect(
    sheet.homeMade
      .filter(({ kind }) => kind === 'zombie')
      .map(({ title, text }) => `${title}: ${text}`),
  ).toEqual([
    'Rat King: This Zombie has 1 Action and deals 2 Wounds. Damage 3 kills it, for 5 Adrenaline Points. Its targeting priority is 1, with the Brutes and the Abominations. Ranged hits do not hurt it. It spawns with 2 Rats. It has 1 figure.',
    'Rat: This Zombie has 1 Action, covers 2 Zones with a Move and deals 1 Wound. Damage 1 kills it, for 1 Adrenaline Point. Its targeting priority is 2.5, after the Walkers and before the Runners.',
  ]);
});

test("a sheet's set-up names the home-made decks", () => {
  expect(sheet.setup).toContain('Add the cards of “shed” to the Equipment deck.');
});

function sheetAmong(others, rest = '') {
  const files = others.map((content) => ({ path: `${content.id}.yaml`, content }));
  return missionSheet(
    file('mission', 'cellar', `board: { tiles: [[1R]] }\n${rest}`),
    catalogFor(withPacks(builtInLibrary, [{ ...fans, files }]), [], 'fans'),
  );
}

const HOOK = '{ id: hook, name: Hook, count: { set-aside: 1 } }';
const ADD = 'Add the cards of “gear” to the Equipment deck.';
const KEEP = 'Keep these cards of “gear” aside: Hook.';

test.each([
  [`cards: [${HOOK}]`, '', [KEEP]],
  [`cards: [${HOOK}, { id: rake, name: Rake }]`, '', [ADD, KEEP]],
  [`cards: [${HOOK}]\nreprints: { crowbar: 1 }`, '', [ADD, KEEP]],
  [
    'reprints: { crowbar: { set-aside: 2 } }',
    '',
    ['Keep these cards of “gear” aside: Crowbar (×2).'],
  ],
  ['cards: [{ id: rake, name: Rake, count: 0 }]', '', []],
  [
    `cards: [${HOOK}]`,
    'decks: { equipment: { use: [gear] } }',
    ['Make the Equipment deck from “gear”.', KEEP],
  ],
])('a set-up tells cards that are set aside from those that join: %s %s', (cards, rest, steps) => {
  const { setup } = sheetAmong([file('deck', 'gear', `type: equipment\n${cards}`)], rest);
  expect(setup.filter((step) => step.includes('gear'))).toEqual(steps);
});

test('a sheet calls an achievement by the name that its campaign gives it', () => {
  const campaign = file(
    'campaign',
    'winter',
    'achievements: [{ id: pass, name: STAFF PASS }]\nchapters: [{ mission: cellar }]',
  );
  const { specialRules } = sheetAmong(
    [campaign],
    `special-rules:
  - { title: A, when: { start-of: round }, times: once, if: [{ achieved: pass }], then: [{ achieve: [pass, no-name] }] }`,
  );
  expect(specialRules[0].text).toContain('the team has the “STAFF PASS” Achievement');
  expect(specialRules[0].text).toContain(
    'earns the “STAFF PASS” Achievement and the “no name” Achievement',
  );
});
