import { expect, test } from 'vitest';
import { moveThing, removeThing, turnThing } from './things.ts';

const MISSION = `kind: mission
board:
  start: [A1, B1]
  exit: H4
  doors:
    - { at: A2, side: west }
  objectives:
    - { id: pass, door: shutter }
  zombies:
    - { zombie: walker, at: [C1, C2] }
  rubble: [D1, D2]
  trapdoors: [[E1, E2], [F1, F2]]
`;

const G3 = { column: 6, row: 2 };

test.each([
  [['exit'], 'H4', 'G3'],
  [['start', 1], 'B1', 'G3'],
  [['zombies', 0, 'at', 1], 'C2', 'G3'],
  [['zombies', 0, 'zombie'], 'C1', 'G3'],
  [['rubble', 1], 'D2', 'G3'],
  [['trapdoors', 0, 1], 'E2', 'G3'],
  [['objectives', 0], 'door: shutter', 'at: G3'],
])('moving %j', (path, before, after) => {
  expect(moveThing(MISSION, ['board', ...path], G3)).toBe(MISSION.replace(before, after));
});

test('a door moves to a side, and turns clockwise', () => {
  const door = ['board', 'doors', 0];
  expect(moveThing(MISSION, door, G3, 'east')).toBe(
    MISSION.replace('A2, side: west', 'G3, side: east'),
  );
  expect(turnThing(MISSION, door)).toBe(MISSION.replace('west', 'north'));
});

test.each([
  [['exit'], '  exit: H4\n'],
  [['start', 1], ', B1'],
  [['doors', 0, 'at'], '  doors:\n    - { at: A2, side: west }\n'],
  [['zombies', 0, 'at', 0], 'C1, '],
  [['rubble', 1], ', D2'],
  [['trapdoors', 1, 0], ', [F1, F2]'],
])('removing %j', (path, gone) => {
  expect(removeThing(MISSION, ['board', ...path])).toBe(MISSION.replace(gone, ''));
});
