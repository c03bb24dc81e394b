import { expect, it } from 'vitest';
import { gameOnTheLane } from '../bot/testing.ts';
import { wholeHorde } from '../core/zombies/horde.ts';
import { isAnyDeathFatal } from './endings.ts';
import { tryOut } from './try-out.ts';
import { Approach } from './zombies.ts';

const PAIR = '{ survivor: amy, at: A1 }, { survivor: doug, at: A1 }';
const LANE = ['A1', 'B1', 'C1', 'D1'];
const HOUND =
  'zombie-types: [{ id: hound, name: Hound, priority: 1, speed: 2, actions: 2, wounds: 2 }]';

it.each(['walker', 'runner', 'hound'])('foretells the bites of a %s as they are played', (type) => {
  LANE.forEach((at, distance) => {
    const board = `zombies: [{ zombie: ${type}, at: ${at}, count: 1 }]`;
    const team = `${PAIR}, { survivor: ned, at: A1 }`;
    const { engine, sceneOf } = gameOnTheLane({ team, board, rest: HOUND });
    const { world } = engine.start('test');
    const [squad] = wholeHorde(world.table);
    const foretold = new Approach(sceneOf(world.table), squad).bites(distance, 1);
    const played = tryOut(engine, world, { kind: 'activate-zombies' })
      .filter(({ kind }) => kind === 'zombies-attacked')
      .reduce((sum, { wounds }) => sum + wounds, 0);
    expect([at, foretold]).toEqual([at, played]);
  });
});

it.each([
  ['zombicide-1e', PAIR, 'goals: [{ escape: all }]', true],
  ['zombicide-1e', PAIR, 'goals: [{ escape: remaining }]', false],
  ['zombicide-2e', '{ survivor: amy }, { survivor: doug }', 'goals: [{ survive: 9 }]', true],
  [
    'pariz',
    '{ survivor: fred }, { survivor: nadia }',
    'goals: [{ survive: 9 }], modes: [ko]',
    false,
  ],
])('knows whether one death loses the game: %s, %#', (pack, team, rest, isFatal) => {
  const { engine, sceneOf } = gameOnTheLane({ pack, team, rest, board: 'exit: E1' });
  expect(isAnyDeathFatal(sceneOf(engine.start('test').world.table))).toBe(isFatal);
});
