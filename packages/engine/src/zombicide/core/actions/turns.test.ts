import { it } from 'vitest';
import { doing, END, from, member, move } from '../testing.ts';

it('passes the first turn to the next player in each round', () => {
  from(
    { team: `${member('phil', 'B1')}, ${member('doug', 'B1')}` },
    doing(`${END}, ${END}`, 'survivors: { doug: { actions: 3 }, phil: { actions: 0 } }'),
    doing(`${END}, ${END}`, 'survivors: { doug: { actions: 0 }, phil: { actions: 3 } }'),
  );
});

it('leaves noise where it was made until the round ends', () => {
  from(
    { team: `${member('phil', 'B1')}, ${member('doug', 'B1')}` },
    doing(`{ kind: make-noise }, ${move('A1')}, ${END}`, 'noise: { B1: 1, A1: 0 }'),
    doing(END, 'noise: { B1: 0 }'),
  );
});
