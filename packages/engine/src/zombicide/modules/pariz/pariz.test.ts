import { expect, test } from 'vitest';
import { checkConformance } from '../../../kernel/conformance.ts';
import { gameAt } from './testing.ts';

const POSITIONS = {
  catacombs: `{
    board: {
      tiles: [[31V]], start: B2, spawns: [{ at: A2, guillotine: true }], trapdoors: [[A1, C3]],
      companions: [{ id: guide, name: Guide, led: true, expendable: true }],
      catacombs: { tiles: [31V, 32V, 33V] }
    },
    modes: [ko], decks: { spawn: { only: [{ from: 1, to: 2 }] } }
  }`,
  'a park at dusk': `{
    board: { FIELD, start: A1, trees: { at: [B1, B2, A3] }, spawns: [{ at: C2 }] },
    team: [
      { survivor: yanis, cards: [famas, bayoneta, repair-kit] },
      { survivor: jacquin, cards: [saber, chefs-knife, flashlight], skills: [spare-parts] },
      { survivor: nadia, cards: [g36k, pistol-r51, flashlight], skills: [ignore-one-break] }
    ],
    modes: [ko], clock: 18, decks: { spawn: { only: [{ from: 1, to: 6 }] } }
  }`,
};

test.each([
  ['catacombs', ['explore', 'catacomb-shift', 'catacomb-deck', 'marie-antoinette', 'ko']],
  ['a park at dusk', ['trees', 'breaks', 'clock', 'light-beams', 'light-sources', 'pariz-skills']],
] as const)('random games of %s keep the contract', (name, rules) => {
  const { engine } = gameAt(POSITIONS[name]);
  const games = Array.from({ length: 12 }, (_, seed) =>
    checkConformance(engine, `${seed}`, { roundCap: 10, sampling: 25 }),
  );
  expect(games.flatMap(({ faults }) => faults)).toEqual([]);
  expect(games.flatMap((game) => [...game.rules])).toEqual(expect.arrayContaining([...rules]));
});

test('the top of a tower, reached by two stairs, sees no street', () => {
  const game = gameAt(`{ board: { tiles: [[tower]], start: B2, faces: [{
    id: tower, grid: [aaa, ltr, bbb], openings: [a-l, l-t, t-r, r-b],
    zones: { a: street, b: street, l: room, t: room, r: room }
  }] } }`);
  const scene = game.sceneOf(game.engine.view(game.engine.start('seed'), 0));
  const seen = scene.sight(scene.zoneAt('B2'), null).map(({ zone }) => scene.nameOf(zone));
  expect(seen.toSorted()).toEqual(['A2', 'B2', 'C2']);
});
