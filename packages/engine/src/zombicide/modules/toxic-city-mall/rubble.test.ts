import { it } from 'vitest';
import { doing, END, from, member } from '../../core/testing.ts';

const uses = 'toxic-city-mall';

it('stops the spawn zones that it covers or cuts off, and no others', () => {
  from(
    {
      uses,
      board: 'rubble: [D1, D4], spawns: [{ at: D1 }, { at: D2 }, { at: A4 }]',
      team: member('phil', 'A1'),
      draws: 'spawn: [2]',
    },
    doing(END, 'zombies: { A4: { walker: 1 } }, holds: [{ zombies: { exactly: 1 } }]'),
  );
});

it('keeps shut a manhole that it cuts off', () => {
  from(
    {
      uses,
      board: 'rubble: [D1, D4], spawns: [{ at: A4 }]',
      team: member('phil', 'A1'),
      draws: 'spawn: [41]',
    },
    doing(END, 'events: [{ kind: spawn-card-drawn }], holds: [{ zombies: { exactly: 0 } }]'),
  );
});
