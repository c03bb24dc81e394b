import { it } from 'vitest';
import { DONE, discard, doing, END, from, member, refusing, SEARCH } from '../testing.ts';

const BITER = 'zombies: [{ zombie: walker, at: B1 }]';

it('costs a card of the player’s choice', () => {
  from(
    { board: BITER, team: member('phil', 'B1', 'pan, pistol') },
    doing(`${END}, ${discard('pistol')}`, 'survivors: { phil: { wounds: 1, cards: [pan] } }'),
  );
});

it('fills a slot', () => {
  from(
    {
      team: member('phil', 'B2', 'pan, pistol, water, rice', 'wounds: 1'),
      draws: 'equipment: [katana]',
    },
    doing(SEARCH),
    refusing(DONE, 'inventory'),
  );
});

it('kills the second time, with no card to choose, and the others play on', () => {
  from(
    {
      board: BITER,
      team: `${member('phil', 'B1', 'pan, pistol', 'wounds: 1')}, ${member('doug', 'D4')}`,
    },
    doing(
      `${END}, ${END}`,
      'survivors: { phil: { status: dead, cards: [] }, doug: { actions: 3 } }, result: playing',
    ),
  );
});

it('is cancelled by discarding the Goalie Mask, even from reserve', () => {
  from(
    { board: BITER, team: member('phil', 'B1', 'pan, pistol, goalie-mask') },
    doing(
      `${END}, ${discard('goalie-mask')}`,
      'survivors: { phil: { wounds: 0, cards: [pan, pistol] } }',
    ),
  );
});
