import { expect, it } from 'vitest';
import { playOut } from '../../kernel/bot.ts';
import { checkConformance } from '../../kernel/conformance.ts';
import { gameOnTheLane } from './testing.ts';

const team = '{ survivor: phil, cards: [pistol] }, { survivor: doug, cards: [pan] }';
const van = 'cars: [{ id: van, at: A1, kind: police, speed: 3, holds: [] }]';
const ESCAPE = 'goals: [{ escape: all }]';

it.each([
  [
    'takes a passage that goes one way',
    'doors: [{ kind: gap, at: C1, side: east, open: true, one-way: true }]',
    ESCAPE,
  ],
  ['rams a wall', `${van}, doors: [{ kind: gap, at: C1, side: east, cars: ram }]`, ESCAPE],
  ['crosses water by car', `${van}, tokens: [{ label: Water, at: C1, blocks: survivors }]`, ESCAPE],
  [
    'gets in for an objective',
    `${van}, objectives: [{ id: keys, car: van }]`,
    'goals: [{ take: keys }]',
  ],
  [
    'has a rule clear the way',
    'tokens: [{ id: fire, label: Fire, at: C1, blocks: survivors }]',
    `${ESCAPE}, special-rules: [{ title: Hose, action: { label: Hose, at: B2 }, times: once, then: [{ remove: fire }] }]`,
  ],
])('%s', (_, board, rest) => {
  const game = gameOnTheLane({ team, board: `exit: E1, ${board}`, rest });
  const state = game.engine.start('test');
  playOut(game.engine, state, game.referenceBot('test'), { roundCap: 10 });
  expect(state.outcome?.result).toBe('won');
});

it.each(['a', 'b', 'c'])(
  'keeps the engine’s promises in a spreading fire, with seed %s',
  (seed) => {
    const { engine } = gameOnTheLane({
      team,
      board: `exit: E1, ${van}, spawns: [{ at: E1 }], doors: [{ kind: gap, at: B1, side: south, cars: ram, sight: clear }],
      tokens: [{ id: fire, label: Fire, at: D1, blocks: [survivors, zombies, cars, sight], occupants: flee }]`,
      rest: `${ESCAPE}, special-rules: [{ title: Spread, when: { end-of: round }, times: always, then: [{ add-token: { token: fire, at: { next-to: fire, pick: random } } }] }]`,
    });
    expect(checkConformance(engine, seed).faults).toEqual([]);
  },
);
