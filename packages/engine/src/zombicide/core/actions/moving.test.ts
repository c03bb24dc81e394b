import { expect, it } from 'vitest';
import { doing, from, member, move, refusing } from '../testing.ts';

it('moves across a shared edge, and never a corner, a wall or a closed door', () => {
  from(
    { board: 'doors: [{ at: B2, side: north }]', team: member('phil', 'B1') },
    refusing(move('A2'), 'move'),
    refusing(move('B2'), 'move'),
    doing(`${move('A1')}, ${move('A2')}`, 'survivors: { phil: { at: A2, actions: 1 } }'),
    refusing(move('B2'), 'move'),
  );
});

it('charges an action for each zombie left behind', () => {
  const among = (count) => ({
    board: `zombies: [{ zombie: walker, count: ${count}, at: B1 }]`,
    team: member('phil', 'B1'),
  });
  from(among(2), doing(move('A1'), 'events: [{ kind: acted, action: move, cost: 3 }]'));
  const match = from(among(3), refusing(move('A1'), 'actions'));
  expect(match.play({ kind: 'move', to: 'A1' }).reason).toBe(
    'That takes 4 actions, of which 3 for the zombies in the zone. Phil has 3 left for it.',
  );
});

it('spends a free move before other actions, and on nothing else', () => {
  const noise = '{ kind: make-noise }';
  from({ team: member('amy', 'B1') }, doing(move('A1'), 'survivors: { amy: { actions: 3 } }'));
  from(
    { team: member('amy', 'B1') },
    doing(`${noise}, ${noise}, ${noise}`, 'noise: { B1: 3 }'),
    refusing(noise, 'actions'),
    doing(move('A1'), 'survivors: { amy: { at: A1 } }'),
  );
});
