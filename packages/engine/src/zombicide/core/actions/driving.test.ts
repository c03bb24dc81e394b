import { it } from 'vitest';
import { doing, END, from, member, open, refusing, SEARCH } from '../testing.ts';

const van = (keys = '', at = 'B1') => `cars: [{ id: van, at: ${at}, kind: police, ${keys} }]`;
const enter = (seat = 'driver') => `{ kind: enter-car, car: van, seat: ${seat} }`;
const drive = (to, via) => `{ kind: drive, to: ${to}${via ? `, via: ${via}` : ''} }`;
const door = (keys) => `doors: [{ id: way, at: B1, side: south, ${keys} }]`;
const team = member('phil', 'B1', 'fire-axe');
const isAt = (at) => `survivors: { phil: { at: ${at} } }`;

it('drives indoors only a car that is made for it, or through a door that is', () => {
  from(
    { board: `${van()}, ${door('open: true')}`, team },
    doing(enter()),
    refusing(drive('B2'), 'drive'),
  );
  from(
    { board: `${van('indoors: true')}, ${door('open: true, cars: stop')}`, team },
    doing(enter()),
    refusing(drive('B2'), 'drive'),
  );
  for (const board of [
    `${van('indoors: true')}, ${door('open: true')}`,
    `${van()}, ${door('open: true, cars: pass')}`,
  ])
    from(
      { board, team },
      doing(`${enter()}, ${drive('B2')}`, isAt('B2')),
      doing(drive('B1'), isAt('B1')),
    );
});

it('rams a wall open, as its driver’s doing', () => {
  from(
    {
      board: `${van()}, ${door('kind: gap, cars: ram')}, objectives: [{ id: prize, door: way }]`,
      team,
      draws: 'spawn: [1]',
    },
    doing(`${enter()}, ${drive('B2')}`, `${isAt('B2')}, holds: [{ open: way }, { taken: prize }]`),
  );
});

it('covers as many zones as its speed', () => {
  from({ board: van('speed: 1'), team }, doing(enter()), refusing(drive('D2', 'D1'), 'drive'));
  from(
    { board: van('speed: 3'), team },
    doing(enter()),
    refusing(drive('B4', 'D1 D2 D4'), 'drive'),
    doing(drive('D4', 'D1 D2'), isAt('D4')),
  );
});

it('has as many seats as it says', () => {
  from(
    { board: van('seats: 1'), team: `${team}, ${member('doug', 'B1')}` },
    doing(`${enter()}, ${END}`),
    refusing(enter('passenger'), 'enter-car'),
  );
});

it('stops in the middle of a drive when its condition fails', () => {
  from(
    {
      board: van('if: [{ counter: { name: fuel, at-least: 1 } }]'),
      rules: `counters: { fuel: 1 },
        special-rules: [{ title: Thirst, when: { drove: van }, times: always, then: [{ add: { counter: fuel, amount: -1 } }] }]`,
      team,
    },
    doing(`${enter()}, ${drive('D2', 'D1')}`, isAt('D1')),
    refusing(drive('D2'), 'special-rules'),
  );
});

it('goes where survivors on foot cannot, unless cars are blocked too', () => {
  const board = (blocks) => `${van()}, tokens: [{ label: Water, at: D1, blocks: ${blocks} }]`;
  from({ board: board('survivors'), team }, doing(`${enter()}, ${drive('D1')}`, isAt('D1')));
  from({ board: board('cars'), team }, doing(enter()), refusing(drive('D1'), 'drive'));
});

it.each([enter('passenger'), '{ kind: search-car, car: van }'])(
  'gives its objective for %s',
  (answer) => {
    from(
      {
        board: `${van()}, objectives: [{ id: keys, car: van, xp: 5 }]`,
        team,
        draws: 'equipment: [pistol]',
      },
      doing(answer, 'holds: [{ taken: keys }], survivors: { phil: { xp: 5 } }'),
    );
  },
);

it('tells who sits where, and takes a change of seat for no getting in', () => {
  const sits = (seat) =>
    `holds: [{ survivors: { who: { aboard: van, seat: ${seat} } } }, { counter: { name: trips, exactly: 1 } }]`;
  from(
    {
      board: van(),
      rules: `counters: { trips: 0 },
        special-rules: [{ title: Count, when: { got-in: van }, times: always, then: [{ add: { counter: trips, amount: 1 } }] }]`,
      team,
    },
    doing(enter('passenger'), `${sits('passenger')}`),
    doing('{ kind: change-seat }', sits('driver')),
  );
});

it('lets only what the mission allows be done from a seat', () => {
  from(
    {
      board: `${van()}, ${door('')}, objectives: [{ id: flag, at: B1 }]`,
      rules:
        'special-rules: [{ title: Reach, rule: { allow: { action: take-objective, who: { seat: passenger } } } }]',
      team,
    },
    doing(enter()),
    refusing('{ kind: take-objective, objective: flag }', 'cars'),
    doing('{ kind: change-seat }'),
    refusing(open('way'), 'cars'),
    refusing(SEARCH, 'cars'),
    doing('{ kind: take-objective, objective: flag }', 'holds: [{ taken: flag }]'),
  );
});
