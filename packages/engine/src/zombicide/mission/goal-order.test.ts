import { expect, it } from 'vitest';
import { doing, from, member, move, open, refusing } from '../core/testing.ts';
import { countsEarly } from './goal-order.ts';
import { goalTreeOf } from './goal-tree.ts';

const take = (id) => `{ kind: take-objective, objective: ${id} }`;
const withGoals = (goals) => ({
  board: `objectives: [{ id: first, at: A1 }, { id: second, at: B1 }], doors: [{ id: gate, at: B2, side: north }]`,
  rules: `goals: [${goals}]`,
  team: member('doug', 'B1', 'crowbar', 'xp: 7'),
});

it('keeps an objective waiting until its turn', () => {
  from(
    withGoals('in-order: [{ take: first }, { take: second }]'),
    refusing(take('second'), 'winning'),
    doing([move('A1'), take('first'), move('B1'), take('second')].join(), 'result: won'),
  );
});

it('keeps a door waiting until its turn', () => {
  from(
    withGoals('in-order: [{ take: second }, { open: gate }]'),
    refusing(open('gate'), 'winning'),
    doing(`${take('second')}, ${open('gate')}`, 'result: won'),
  );
});

it.each([
  'in-order: [{ take: first }, { take: all }]',
  'in-order: [{ take: all }, { take: second }]',
  'either: [{ in-order: [{ take: first }, { take: second }] }, { open: gate }]',
])('holds nothing back that another goal may need: %s', (goals) => {
  from(withGoals(goals), doing(take('second'), 'holds: [{ taken: second }]'));
});

it('tells which deeds count though they are done early', () => {
  const board = {
    doors: [],
    objectives: [
      { id: 'a', at: 'A1', tags: [] },
      { id: 'b', at: 'B1', tags: [] },
      { id: 'c', at: 'C1', tags: [], shuffle: 'x' },
    ],
  };
  const scenario = {
    board,
    goals: [
      {
        'in-order': [
          { take: 'a' },
          { take: 'b' },
          { take: 'c' },
          { kill: 'fatty' },
          { find: 'water' },
        ],
      },
    ],
  };
  const [{ parts }] = goalTreeOf(scenario).root.parts;
  expect(parts.map((node) => countsEarly(scenario, node))).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
});
