import { it } from 'vitest';
import { doing, END, from, member, shoot, strike } from '../../core/testing.ts';

const uses = 'toxic-city-mall';
const PAIR = 'zombies: [{ zombie: toxic-walker, count: 2, at: B1 }]';

it('sprays for each kill, also of a gun at range 0', () => {
  from(
    { uses, board: PAIR, team: member('phil', 'B1', 'sub-mg'), dice: '5, 5, 1' },
    doing(shoot('sub-mg', 'B1'), 'zombies: { B1: {} }, survivors: { phil: { status: dead } }'),
  );
});

it.each([
  ['the Gas Mask, in reserve', member('phil', 'B1', 'katana, pan, gas-mask')],
  ['Toxic immunity', member('phil', 'B1', 'katana', 'skills: [toxic-immunity]')],
])('does not hurt a survivor with %s', (_, team) => {
  from(
    { uses, board: PAIR, team, dice: '4, 4' },
    doing(strike('katana', 'B1'), 'survivors: { phil: { xp: 2, wounds: 0 } }'),
  );
});

it('turns zombies that have just spawned, but no Berserkers', () => {
  from(
    {
      uses: `${uses}, prison-outbreak`,
      board:
        'spawns: [{ at: B2 }], zombies: [{ zombie: toxic-abomination, at: B2 }, { zombie: berserker-walker, at: B2 }]',
      team: member('phil', 'A1'),
      draws: 'spawn: [92]',
    },
    doing(END, 'zombies: { B2: { toxic-abomination: 1, berserker-walker: 1, toxic-walker: 1 } }'),
  );
});

it('lets a player do without an extra die that would bring more spray', () => {
  const situation = (dice) => ({
    uses,
    dice,
    board: PAIR,
    team: member('phil', 'B1', 'crowbar', 'skills: [roll-6-die-melee]'),
  });
  const swing = strike('crowbar', 'B1');
  from(
    situation('6'),
    doing(`${swing}, { kind: decline }`, 'zombies: { B1: { toxic-walker: 1 } }'),
  );
  from(situation('6, 4'), doing(`${swing}, { kind: accept }`, 'zombies: { B1: {} }'));
});
