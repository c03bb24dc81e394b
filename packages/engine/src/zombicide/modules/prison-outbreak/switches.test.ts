import { it } from 'vitest';
import { doing, from, member, move, refusing } from '../../core/testing.ts';

const uses = 'prison-outbreak';
const flip = (id) => `{ kind: flip-switch, switch: ${id} }`;

it('opens a door once all its switches are on, and fills the building only the first time', () => {
  from(
    {
      uses,
      board: `switches: [{ id: left, at: B1 }, { id: right, at: B1 }], doors: [{ id: gate, at: B2, side: north, switch: [left, right] }]`,
      team: member('phil', 'B1', '', 'xp: 7'),
      draws: 'spawn: [92]',
    },
    doing(flip('left'), 'holds: [{ not: { open: gate } }], noise: { B1: 0 }'),
    doing(flip('right'), 'holds: [{ open: gate }], zombies: { B2: { walker: 1 } }'),
    doing(
      `${flip('left')}, ${flip('left')}`,
      'events: [{ kind: door-closed }, { kind: door-opened }], no-events: [{ kind: spawn-card-drawn }]',
    ),
  );
});

it('is flipped only from its zone, and stays on if it works once', () => {
  from(
    { uses, board: 'switches: [{ id: lever, at: B1, once: true }]', team: member('phil', 'A1') },
    refusing(flip('lever'), 'switches'),
    doing(`${move('B1')}, ${flip('lever')}`),
    refusing(flip('lever'), 'switches'),
  );
});
