import { describe, it } from 'vitest';
import { doing, END, from, member, refusing, shoot, strike } from '../core/testing.ts';

const uses = 'prison-outbreak';
const board =
  'cars: [{ id: van, at: A1, kind: police }], zombies: [{ zombie: berserker-walker, at: B1 }]';

it('lets a Berserker die to fire and to cars', () => {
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

it('lets a Berserker shrug off even a sniper', () => {
  from(
    { uses, board, team: member('phil', 'A1', 'sniper-rifle'), dice: '6' },
    doing(shoot('sniper-rifle', 'B1'), 'zombies: { B1: { berserker-walker: 1 } }'),
  );
});

describe.each([
  ['zombicide-1e', '7B'],
  ['zombicide-2e', '9R'],
])('in %s alone, a zombie of the mission’s own', (uses, tiles) => {
  const facing = (trait, at, card, dice = '') => ({
    uses,
    tiles,
    dice,
    board: `zombies: [{ zombie: oddity, at: ${at} }]`,
    rules: `zombie-types: [{ id: oddity, name: Oddity, priority: 1, traits: [${trait}] }]`,
    team: member('doug', 'A1', card),
  });

  it('is bullet-proof', () => {
    from(
      facing('bullet-proof', 'B1', 'pistol', '6'),
      doing(shoot('pistol', 'B1'), 'zombies: { B1: { oddity: 1 } }'),
    );
  });

  it('sprays blood', () => {
    from(
      facing('blood-spray', 'A1', 'crowbar', '6'),
      doing(strike('crowbar', 'A1'), 'survivors: { doug: { wounds: 1 } }'),
    );
  });

  it('has a stench', () => {
    from(facing('stench', 'A1', 'crowbar'), refusing(strike('crowbar', 'A1'), 'abominations'));
  });

  it('shields others from fire', () => {
    const board = 'zombies: [{ zombie: oddity, at: B1 }, { zombie: walker, at: B1 }]';
    from(
      { ...facing('fire-shield', 'B1', 'molotov'), board },
      doing(shoot('molotov', 'B1'), 'zombies: { B1: { walker: 1 } }'),
    );
  });

  it('wounds on entry', () => {
    from(facing('wounds-on-entry', 'B1', ''), doing(END, 'survivors: { doug: { wounds: 1 } }'));
  });
});
