import { it } from 'vitest';
import { doing, END, from, member, refusing, SEARCH } from '../testing.ts';

it('needs a room without zombies', () => {
  from({ team: member('phil', 'B1') }, refusing(SEARCH, 'search'));
  from(
    { board: 'zombies: [{ zombie: walker, at: B2 }]', team: member('phil', 'B2') },
    refusing(SEARCH, 'search'),
  );
});

it('is allowed again in the next turn', () => {
  from(
    { team: member('phil', 'B2'), draws: 'equipment: [water, rice]' },
    doing(`${SEARCH}, ${END}, ${SEARCH}`, 'survivors: { phil: { cards: [water, rice] } }'),
  );
});

it('ends at an Aaahh! card, which brings a Walker', () => {
  from(
    { team: member('phil', 'B2', 'flashlight'), draws: 'equipment: [aaahh, katana]' },
    doing(SEARCH, 'zombies: { B2: { walker: 1 } }, survivors: { phil: { cards: [flashlight] } }'),
  );
});
