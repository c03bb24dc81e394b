import { it } from 'vitest';
import { doing, END, from, member, open } from '../testing.ts';

const NO_CARD = 'no-events: [{ kind: spawn-card-drawn }]';

it('draws once for each room, at the first door only', () => {
  from(
    {
      tiles: '5B',
      board: 'doors: [{ id: front, at: B2, side: north }, { id: side, at: C2, side: east }]',
      team: `${member('phil', 'B1', 'crowbar')}, ${member('doug', 'D2', 'crowbar')}`,
      draws: 'spawn: [2, 4]',
    },
    doing(open('front'), 'zombies: { B2: { walker: 1 }, B4: { walker: 2 } }'),
    doing(`${END}, ${open('side')}`, NO_CARD),
  );
});

it('counts rooms on another tile, and not those behind another door', () => {
  from(
    {
      tiles: '4C, 4B',
      board:
        'doors: [{ id: front, at: B1, side: west }, { at: G1, side: west }, { at: G3, side: west }, { at: G4, side: west }]',
      team: member('phil', 'A1', 'crowbar'),
      draws: 'spawn: [2, 3, 6, 7, 10, 11, 14, 15]',
    },
    doing(
      open('front'),
      'holds: [{ zombies: { exactly: 6 } }], zombies: { E1: { walker: 1 }, G1: {} }',
    ),
  );
});

it('never fills a building that stands open at set-up', () => {
  from(
    {
      board: 'doors: [{ id: front, at: B2, side: north }, { at: C2, side: east, open: true }]',
      team: member('phil', 'B1', 'crowbar'),
    },
    doing(open('front'), NO_CARD),
  );
});
