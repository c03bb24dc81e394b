import { expect, it } from 'vitest';
import { doing, from, member, refusing, shoot, strike } from '../testing.ts';

const CROWD = `zombies: [{ zombie: runner, at: B1 }, { zombie: fatty, at: B1, alone: true }, { zombie: walker, at: B1 }]`;

it('takes Walkers, then Fatties, then Runners with a gun', () => {
  from(
    { board: CROWD, team: member('phil', 'A1', 'shotgun'), dice: '4, 1, 4, 1, 4, 4' },
    doing(shoot('shotgun', 'B1'), 'zombies: { B1: { fatty: 1, runner: 1 } }'),
    doing(shoot('shotgun', 'B1'), 'zombies: { B1: { runner: 1 } }'),
    doing(shoot('shotgun', 'B1'), 'zombies: { B1: {} }, survivors: { phil: { xp: 3 } }'),
  );
});

it('lets an Abomination shield Runners, but not a Fatty of its own rank', () => {
  from(
    {
      board:
        'zombies: [{ zombie: abomination, at: B1 }, { zombie: fatty, at: B1, alone: true }, { zombie: runner, at: B1 }]',
      team: member('phil', 'A1', 'shotgun'),
      dice: '6, 6',
    },
    doing(shoot('shotgun', 'B1'), 'zombies: { B1: { abomination: 1, runner: 1 } }'),
  );
});

it('lets melee pick its targets, and spares teammates', () => {
  from(
    {
      board: CROWD,
      team: `${member('phil', 'B1', 'crowbar')}, ${member('doug', 'B1')}`,
      dice: '4',
    },
    doing(strike('crowbar', 'B1')),
    refusing('{ kind: zombie, zombie: fatty }', 'targeting-priority'),
    doing(
      '{ kind: zombie, zombie: runner }',
      'zombies: { B1: { fatty: 1, walker: 1 } }, survivors: { doug: { wounds: 0 } }',
    ),
  );
});

it('gives hits to a teammate until they die, never to the shooter, and misses to nobody', () => {
  from(
    {
      board: CROWD,
      team: `${member('phil', 'B1', 'sub-mg')}, ${member('doug', 'B1')}`,
      dice: '1, 2, 4, 5, 5, 6',
    },
    doing(shoot('sub-mg', 'B1'), 'survivors: { doug: { wounds: 0 } }'),
    doing(
      shoot('sub-mg', 'B1'),
      'survivors: { doug: { status: dead }, phil: { wounds: 0 } }, zombies: { B1: { fatty: 1, runner: 1 } }',
    ),
  );
});

it('burns the thrower of a Molotov at range 0', () => {
  from(
    { board: CROWD, team: member('phil', 'B1', 'molotov, goalie-mask') },
    doing(shoot('molotov', 'B1'), 'zombies: { B1: {} }, result: lost'),
  );
});

it('asks about an extra die only while it could hit something', () => {
  const declining = (count) => () =>
    from(
      {
        uses: 'toxic-city-mall',
        board: `zombies: [{ zombie: walker, count: ${count}, at: B1 }]`,
        team: member('phil', 'B1', 'crowbar', 'skills: [roll-6-die-melee]'),
        dice: '6',
      },
      doing(`${strike('crowbar', 'B1')}, { kind: decline }`),
    );
  expect(declining(2)).not.toThrow();
  expect(declining(1)).toThrow(/more dice/i);
});
