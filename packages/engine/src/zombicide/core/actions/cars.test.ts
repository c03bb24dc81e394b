import { it } from 'vitest';
import { doing, END, from, member, move, refusing } from '../testing.ts';

const VAN = 'cars: [{ id: van, at: A1, kind: police }]';
const enter = (seat) => `{ kind: enter-car, car: van, seat: ${seat} }`;
const searchCar = '{ kind: search-car, car: van }';

it('seats one driver and three passengers', () => {
  const team = ['phil', 'doug', 'ned', 'josh', 'wanda'].map((id) => member(id, 'A1')).join();
  from(
    { board: VAN, team },
    doing(`${enter('driver')}, ${END}`),
    refusing(enter('driver'), 'enter-car'),
    doing(`${enter('passenger')}, ${END}, ${enter('passenger')}, ${END}, ${enter('passenger')}`),
    refusing('{ kind: change-seat }', 'enter-car'),
    refusing('{ kind: drive, to: B1 }', 'drive'),
    doing(END),
    refusing(enter('passenger'), 'enter-car'),
  );
});

it('cannot be entered or searched among zombies', () => {
  from(
    { board: `${VAN}, zombies: [{ zombie: walker, at: A1 }]`, team: member('phil', 'A1') },
    refusing(enter('driver'), 'enter-car'),
    refusing(searchCar, 'search'),
  );
});

it('takes an action to change seats and one to leave', () => {
  from(
    { board: VAN, team: member('phil', 'A1', '', 'xp: 7') },
    doing(`${enter('passenger')}, { kind: change-seat }`),
    refusing(move('B1'), 'cars'),
    doing('{ kind: leave-car }', 'survivors: { phil: { actions: 1 } }'),
  );
});

it('drives two zones in silence, past zombies, and hits those on foot first', () => {
  from(
    {
      board: `${VAN}, zombies: [{ zombie: fatty, at: B1, alone: true }, { zombie: runner, at: B1 }, { zombie: walker, at: D1 }]`,
      team: `${member('phil', 'A1')}, ${member('doug', 'D1')}`,
      dice: '6, 6, 4, 3',
    },
    doing(
      `${enter('driver')}, { kind: drive, via: B1, to: D1 }`,
      `zombies: { B1: { fatty: 1, runner: 1 }, D1: { walker: 1 } }, noise: { D1: 0 },
       survivors: { phil: { at: D1, actions: 1 }, doug: { wounds: 1 } }`,
    ),
  );
});

it('gives no shelter from zombies', () => {
  from(
    { board: `${VAN}, zombies: [{ zombie: runner, at: B1 }]`, team: member('phil', 'A1') },
    doing(`${enter('driver')}, ${END}`, 'survivors: { phil: { wounds: 1 } }'),
  );
});

it('lets a police car be searched in each turn, until a weapon or an Aaahh!', () => {
  from(
    { board: VAN, team: member('phil', 'A1'), draws: 'equipment: [katana, water, aaahh]' },
    doing(searchCar),
    refusing(searchCar, 'search'),
    doing(
      `${END}, ${searchCar}`,
      'zombies: { A1: { walker: 1 } }, survivors: { phil: { cards: [katana] } }',
    ),
  );
});

it('lets a pimpmobile be searched once in a game', () => {
  from(
    { board: VAN.replace('police', 'pimpmobile'), team: member('phil', 'A1') },
    doing(
      `${searchCar}, ${END}`,
      'holds: [{ cards: { which: [evil-twins, mas-shotgun], exactly: 1 } }]',
    ),
    refusing(searchCar, 'search-car'),
  );
});
