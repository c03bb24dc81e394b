import { it } from 'vitest';
import { DONE, doing, from, member, refusing } from '../../core/testing.ts';

it('takes one action to store cards and another to take them, also from a seat', () => {
  const take = '{ kind: take, card: water }';
  from(
    {
      uses: 'toxic-city-mall',
      board: 'cars: [{ id: van, at: A1, kind: police }]',
      team: member('phil', 'A1', 'water, rice, pan', 'xp: 7'),
    },
    refusing('{ kind: unstash, car: van }', 'stashing'),
    doing(
      '{ kind: enter-car, car: van, seat: driver }, { kind: stash, car: van }, { kind: give, card: water }, { kind: give, card: rice }',
    ),
    refusing(take, 'inventory'),
    doing(`${DONE}, { kind: unstash, car: van }`),
    refusing('{ kind: give, card: pan }', 'inventory'),
    doing(`${take}, ${DONE}`, 'survivors: { phil: { actions: 1, cards: [pan, water] } }'),
  );
});
