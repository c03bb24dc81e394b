import { it } from 'vitest';
import { DONE, doing, from, member, open, refusing } from '../testing.ts';

const front = 'doors: [{ id: front, at: B2, side: north }]';

it.each([
  ['crowbar', 0],
  ['fire-axe', 1],
  ['fire-axe, crowbar', 0],
])('with %s, a door leaves %i noise', (cards, noise) => {
  from(
    { board: front, team: member('phil', 'B2', cards) },
    doing(open('front'), `holds: [{ open: front }], noise: { B2: ${noise} }`),
  );
});

it('needs the tool in hand', () => {
  from(
    { board: front, team: member('phil', 'B2', 'pan, pistol, crowbar') },
    refusing(open('front'), 'open-door'),
    doing(
      `{ kind: reorganize }, { kind: hold, card: crowbar, instead: pan }, ${DONE}, ${open('front')}`,
      'survivors: { phil: { actions: 1 } }',
    ),
  );
});

it('waits for its key, which wakes a spawn zone and opens nothing by itself', () => {
  from(
    {
      board: `doors: [{ id: front, at: B2, side: north, key: pass }], objectives: [{ id: pass, at: B2, xp: 5 }],
      spawns: [{ id: alarm, at: D4, starts-after: pass }]`,
      team: member('phil', 'B2', 'crowbar'),
    },
    `${refusing(open('front'), 'colored-doors')}, expect: { holds: [{ not: { active: alarm } }] }`,
    doing(
      '{ kind: take-objective, objective: pass }',
      'survivors: { phil: { xp: 5 } }, holds: [{ active: alarm }, { not: { open: front } }]',
    ),
    doing(open('front'), 'holds: [{ open: front }]'),
  );
});
