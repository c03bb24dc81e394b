import { it } from 'vitest';
import { doing, from, member, shoot } from '../../core/testing.ts';

const uses = 'prison-outbreak';
const board =
  'cars: [{ id: van, at: A1, kind: police }], zombies: [{ zombie: berserker-walker, at: B1 }]';

it('dies to fire and to cars', () => {
  from(
    { uses, board, team: member('phil', 'A1', 'molotov') },
    doing(shoot('molotov', 'B1'), 'zombies: { B1: {} }'),
  );
  from(
    { uses, board, team: member('phil', 'A1'), dice: '4' },
    doing(
      '{ kind: enter-car, car: van, seat: driver }, { kind: drive, to: B1 }',
      'zombies: { B1: {} }',
    ),
  );
});

it('shrugs off even a sniper', () => {
  from(
    { uses, board, team: member('phil', 'A1', 'sniper-rifle'), dice: '6' },
    doing(shoot('sniper-rifle', 'B1'), 'zombies: { B1: { berserker-walker: 1 } }'),
  );
});
