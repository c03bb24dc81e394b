import { describe, it } from 'vitest';
import { DONE, doing, END, from, member, refusing, shoot, strike } from '../testing.ts';

const walkersAt = (cells, count = 1) =>
  `zombies: [{ zombie: walker, count: ${count}, at: [${cells}] }]`;

describe('sight and range', () => {
  it('runs down a street, past zombies, within the range of the weapon', () => {
    from(
      {
        board: walkersAt('A1, B1, D1, D2'),
        team: member('phil', 'A1', 'rifle, pistol'),
        dice: '3',
      },
      refusing(shoot('rifle', 'A1'), 'ranged'),
      refusing(shoot('pistol', 'D1'), 'ranged'),
      refusing(shoot('rifle', 'D2'), 'ranged'),
      doing(
        shoot('rifle', 'D1'),
        'zombies: { B1: { walker: 1 }, D1: {} }, noise: { A1: 1, D1: 0 }',
      ),
    );
  });

  it('reaches one room into a building, through an open door', () => {
    const house = (isOpen) => ({
      tiles: '5B',
      board: `doors: [{ at: B2, side: north, open: ${isOpen} }], ${walkersAt('B2, B4')}`,
      team: member('phil', 'B1', 'rifle'),
      dice: isOpen ? '3' : '',
    });
    from(house(false), refusing(shoot('rifle', 'B2'), 'ranged'));
    from(
      house(true),
      refusing(shoot('rifle', 'B4'), 'ranged'),
      doing(shoot('rifle', 'B2'), 'zombies: { B2: {} }'),
    );
  });

  it('keeps melee to the own zone, and to weapons in hand', () => {
    from(
      { board: walkersAt('A1, B1'), team: member('phil', 'A1', 'pan, water, katana') },
      refusing(strike('pan', 'B1'), 'melee'),
      refusing(strike('katana', 'A1'), 'melee'),
    );
  });
});

it('pairs only identical weapons that bear the dual symbol', () => {
  const armed = (cards, dice) => ({
    board: walkersAt('A1', 9),
    team: member('phil', 'A1', cards),
    dice,
  });
  from(
    armed('machete, machete', '4, 4'),
    doing(strike('machete', 'A1'), 'zombies: { A1: { walker: 7 } }, noise: { A1: 0 }'),
  );
  from(
    armed('crowbar, crowbar', '4'),
    doing(strike('crowbar', 'A1'), 'zombies: { A1: { walker: 8 } }'),
  );
});

describe('reloading', () => {
  const reload = '{ kind: reload, card: sawed-off }';
  const fire = shoot('sawed-off', 'B1');

  it('takes one action for a pair', () => {
    from(
      {
        board: walkersAt('B1'),
        team: member('phil', 'A1', 'sawed-off, sawed-off'),
        dice: '1, 1, 1, 1, 1, 1, 1, 3',
      },
      doing(fire),
      refusing(fire, 'reload'),
      doing(`${reload}, ${fire}`, 'zombies: { B1: {} }'),
    );
  });

  it('is free as the round ends, and is not done by a trade', () => {
    from(
      {
        board: walkersAt('B1'),
        team: `${member('phil', 'A1', 'sawed-off')}, ${member('doug', 'A1')}`,
        dice: '1, 1, 1, 1',
      },
      doing(
        `${fire}, { kind: trade, with: doug }, { kind: give, card: sawed-off }, ${DONE}, ${END}`,
      ),
      refusing(fire, 'reload'),
      doing(`${END}, ${shoot('sawed-off', 'A1')}`, 'events: [{ kind: rolled, survivor: doug }]'),
    );
  });
});

it('lets Plenty of Ammo roll all the dice again, once, and the new roll stands', () => {
  from(
    {
      board: walkersAt('B1'),
      team: member('phil', 'A1', 'pistol, pan, plenty-of-bullets'),
      dice: '6, 1',
    },
    doing(`${shoot('pistol', 'B1')}, { kind: accept }`, 'zombies: { B1: { walker: 1 } }'),
    refusing('{ kind: accept }', 'actions'),
  );
});
