import { it } from 'vitest';
import { doing, END, from, member } from '../testing.ts';

const SPAWN = 'spawns: [{ at: D4 }]';

it.each([
  [0, 'walker: 1'],
  [7, 'runner: 1'],
  [19, 'fatty: 1, walker: 2'],
  [43, 'runner: 4'],
])('reads card 3 for the most experienced survivor, who has %i points', (xp, zombies) => {
  from(
    {
      board: SPAWN,
      team: `${member('phil', 'B2')}, ${member('doug', 'B2', '', `xp: ${xp}`)}`,
      draws: 'spawn: [3]',
    },
    doing(`${END}, ${END}`, `zombies: { D4: { ${zombies} } }`),
  );
});

it('leaves the dead out of the danger level', () => {
  from(
    {
      board: `${SPAWN}, zombies: [{ zombie: walker, count: 2, at: A1 }]`,
      team: `${member('phil', 'B2')}, ${member('doug', 'A1', '', 'xp: 43')}`,
      draws: 'spawn: [3]',
    },
    doing(`${END}, ${END}`, 'zombies: { D4: { walker: 1 } }'),
  );
});

it('ignores an extra activation card at Blue', () => {
  from(
    {
      board: `${SPAWN}, zombies: [{ zombie: walker, at: A1 }]`,
      team: member('phil', 'D1'),
      draws: 'spawn: [37]',
    },
    doing(END, 'zombies: { B1: { walker: 1 }, D4: {} }'),
  );
});

it('fills the manholes of the tiles that hold a survivor, and no others', () => {
  const sewers = (team) => ({ tiles: '1B, 2C', board: SPAWN, team, draws: 'spawn: [41]' });
  from(sewers(member('phil', 'A2')), doing(END, 'zombies: { B1: { walker: 1 }, F1: {}, D4: {} }'));
  from(
    sewers(`${member('phil', 'A2')}, ${member('doug', 'F2')}`),
    doing(`${END}, ${END}`, 'zombies: { B1: { walker: 1 }, F1: { walker: 1 } }'),
  );
});

it('places the last figures, and then activates their whole type', () => {
  from(
    {
      board: `${SPAWN}, zombies: [{ zombie: walker, count: 39, at: B2 }]`,
      team: member('phil', 'D1'),
      draws: 'spawn: [4]',
    },
    doing(END, 'zombies: { D4: {}, D2: { walker: 1 } }'),
  );
});

it('brings a Fatty and its escort for a second Abomination', () => {
  from(
    {
      board: `${SPAWN}, zombies: [{ zombie: abomination, at: B2 }]`,
      team: member('phil', 'D1'),
      draws: 'spawn: [36]',
    },
    doing(END, 'zombies: { D4: { fatty: 1, walker: 2 } }, no-events: [{ kind: extra-activation }]'),
  );
});

it('shuffles the discards when the deck runs out', () => {
  from(
    {
      board: SPAWN,
      rules: 'decks: { spawn: { only: [{ from: 2, to: 2 }] } }',
      team: member('phil', 'B2'),
    },
    doing(
      `${END}, ${END}`,
      'events: [{ kind: reshuffled, deck: spawn }], holds: [{ zombies: { exactly: 2 } }]',
    ),
  );
});
