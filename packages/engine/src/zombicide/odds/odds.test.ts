import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { seedChance } from '../../kernel/chance.ts';
import { compileZombicide } from '../game.ts';
import { FiringRange } from './firing-range.ts';
import { attackOdds } from './odds.ts';

const weapon = (id, kind, figures, more = {}) => ({ id, name: id, [kind]: figures, ...more });
const range = { min: 0, max: 1 };

// Weapons of the test's own, so that each expected figure can be worked out from this page.
const ARMOURY = parseContent(
  JSON.stringify({
    format: 1,
    kind: 'deck',
    type: 'equipment',
    id: 'armoury',
    title: 'Armoury',
    cards: [
      weapon(
        'gun',
        'ranged',
        { range, dice: 1, accuracy: 4, 'all-out': 1 },
        { dual: true, count: 2 },
      ),
      weapon('burst', 'ranged', { range, dice: 3, accuracy: 5 }),
      weapon('club', 'melee', { dice: 2, accuracy: 4 }, { count: 2 }),
      weapon('bomb', 'ranged', { range, dice: 0, accuracy: 4, 'all-out': 2 }),
    ],
  }),
);

function catalogOf(pack) {
  const { manifest, files } = builtInLibrary.get(pack);
  const armed = { manifest, files: [...files, { path: 'armoury.yaml', content: ARMOURY }] };
  return catalogFor(new Map([...builtInLibrary, [pack, armed]]), [pack]);
}

const first = catalogOf('prison-outbreak');
const paris = catalogOf('pariz');
const oddsOf = (plan, catalog = paris) =>
  attackOdds(new FiringRange(catalog), {
    kind: plan.weapon === 'club' ? 'melee' : 'ranged',
    ...plan,
  });
const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));
const mean = (chances) => chances.reduce((sum, chance, count) => sum + chance * count, 0);

describe('worked by hand', () => {
  test.each([
    ['three dice at 5+', { weapon: 'burst' }, [8 / 27, 12 / 27, 6 / 27, 1 / 27]],
    ['a dual pair', { weapon: 'gun', pair: true }, [1 / 4, 1 / 2, 1 / 4]],
    ['a pair that is not dual', { weapon: 'club', pair: true }, [1 / 4, 1 / 2, 1 / 4]],
    ['+1 to the roll', { weapon: 'gun', skills: ['extra-roll-ranged'] }, [1 / 3, 2 / 3]],
    ['an extra die', { weapon: 'gun', extraDice: 1 }, [1 / 4, 1 / 2, 1 / 4]],
    ['night', { weapon: 'gun', light: 'night' }, [5 / 6, 1 / 6]],
    [
      'night with +1',
      { weapon: 'gun', light: 'night', skills: ['extra-roll-combat'] },
      [2 / 3, 1 / 3],
    ],
    ['Night Fighter', { weapon: 'gun', light: 'night', skills: ['night-fighter'] }, [2 / 3, 1 / 3]],
    [
      'night with a Flashlight',
      { weapon: 'gun', light: 'night', cards: ['flashlight'] },
      [1 / 2, 1 / 2],
    ],
    ['melee at night', { weapon: 'club', light: 'night' }, [1 / 4, 1 / 2, 1 / 4]],
    ['a dark zone', { weapon: 'gun', light: 'dark' }, [5 / 6, 1 / 6]],
    ['only All-Out dice', { weapon: 'bomb' }, [1 / 4, 1 / 2, 1 / 4]],
    // Only a double miss is below the mean of 1, and is rolled again.
    ['a re-roll', { weapon: 'club', skills: ['lucky'] }, [1 / 16, 5 / 8, 5 / 16]],
    // The ordinary die now hits 3 times in 4, and the All-Out die still 1 in 2.
    [
      'a re-roll spares All-Out dice',
      { weapon: 'gun', allOut: true, skills: ['lucky'] },
      [1 / 8, 1 / 2, 3 / 8],
    ],
  ])('hits: %s', (_, plan, expected) => {
    expect(oddsOf(plan).hits).toEqual(near(expected));
  });

  test('sixes chain', () => {
    const { hits } = oddsOf({ weapon: 'gun', skills: ['roll-6-die-ranged'] });
    // One hit is a 4 or 5, or a 6 and then a miss. The mean m is 1/2 + m/6.
    expect(hits.slice(0, 2)).toEqual(near([1 / 2, 1 / 3 + 1 / 12]));
    expect(mean(hits)).toBeCloseTo(3 / 5, 10);
    expect(hits.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  });

  test('each Break costs one weapon, while there are any', () => {
    expect(oddsOf({ weapon: 'gun' }).broken).toEqual([1]);
    expect(oddsOf({ weapon: 'bomb' }).broken).toEqual(near([25 / 36, 11 / 36]));
    expect(oddsOf({ weapon: 'gun', pair: true, allOut: true }).broken).toEqual(
      near([25 / 36, 10 / 36, 1 / 36]),
    );
  });

  test('a Brute soaks up shots, but not blows', () => {
    const zombies = { brute: 1, walker: 1 };
    expect(oddsOf({ weapon: 'burst', zombies }).kills).toEqual(near([1]));
    expect(oddsOf({ weapon: 'club', zombies }).kills).toEqual(near([1 / 4, 3 / 4]));
  });

  test('friendly fire is a hit in the first edition and a miss in the second', () => {
    const plan = { weapon: 'burst', teammates: 1, zombies: { walker: 3 } };
    expect(oddsOf(plan).friendlyFire).toBeCloseTo(26 / 27, 10);
    expect(oddsOf({ ...plan, skills: ['sniper'] }).friendlyFire).toBe(0);
    // Two hits fell the teammate, so only a third reaches a Walker.
    expect(oddsOf(plan, first)).toMatchObject({
      friendlyFire: expect.closeTo(19 / 27, 10),
      kills: near([26 / 27, 1 / 27]),
    });
  });

  test('a Molotov kills everybody, unless the Abominawild takes it', () => {
    const plan = { weapon: 'molotov', teammates: 1, zombies: { brute: 2, walker: 1 } };
    expect(oddsOf(plan)).toMatchObject({ kills: [0, 0, 0, 1], friendlyFire: 1 });
    const shielded = { ...plan, zombies: { abominawild: 1, walker: 4 } };
    expect(oddsOf(shielded)).toMatchObject({ kills: [0, 1], friendlyFire: 0 });
  });
});

/** Plays the attack in a real game with every sequence of dice, and weighs what happens. */
function played(catalog, plan, dice) {
  const {
    weapon: card,
    kind = 'ranged',
    pair,
    allOut,
    light,
    skills = [],
    zombies,
    teammates,
  } = plan;
  const { position } = parseContent(
    JSON.stringify({
      format: 1,
      kind: 'example',
      id: 'test',
      title: 'Test',
      steps: [{}],
      position: {
        board: {
          tiles: [['yard']],
          faces: [{ id: 'yard', grid: ['aab', 'aab', 'aab'], zones: { a: 'street', b: 'street' } }],
          start: 'A1',
          zombies: Object.entries(zombies).map(([zombie, count]) => ({ zombie, count, at: 'A1' })),
        },
        team: [
          { survivor: 'doug', cards: pair ? [card, card] : [card], skills },
          ...(teammates ? [{ survivor: 'amy', cards: [] }] : []),
        ],
      },
    }),
  );
  const seating = { survivors: teammates ? 2 : 1, players: 1, ...(light && { clock: 0 }) };
  const { engine } = compileZombicide(position, catalog, seating);
  const start = engine.start('test');
  while (start.decision.kind !== 'turn') {
    const options = engine.options(start);
    engine.apply(start, options.find(({ survivor }) => survivor === 'doug') ?? options[0]);
  }
  const answer = engine
    .options(start)
    .find(
      (each) =>
        each.kind === kind && each.with === card && !each.single && each['all-out'] === allOut,
    );

  const odds = { hits: [], kills: [], broken: [], friendlyFire: 0 };
  const chance = 6 ** -dice;
  for (let code = 0; code < 6 ** dice; code++) {
    const state = engine.clone(start);
    const faces = Array.from({ length: dice }, (_, die) => (Math.floor(code / 6 ** die) % 6) + 1);
    state.chance = seedChance('test', faces);
    const events = [];
    const note = (event) => events.push(event);
    engine.apply(state, answer, note);
    while (state.decision && state.decision.kind !== 'turn')
      engine.apply(state, engine.options(state)[0], note);
    expect(state.chance.dice).toEqual([]);
    const total = (name, key) =>
      events.filter((event) => event.kind === name).reduce((sum, event) => sum + event[key], 0);
    const counts = {
      hits: total('rolled', 'hits'),
      kills: total('zombies-killed', 'count'),
      broken: total('weapon-broke', 'copies'),
    };
    for (const [key, count] of Object.entries(counts))
      odds[key][count] = (odds[key][count] ?? 0) + chance;
    if (state.world.table.survivors.some(({ wounds }) => wounds > 0)) odds.friendlyFire += chance;
  }
  const filled = (chances) => near(Array.from(chances, (each) => each ?? 0));
  return {
    hits: filled(odds.hits),
    kills: filled(odds.kills),
    broken: filled(odds.broken),
    friendlyFire: expect.closeTo(odds.friendlyFire, 10),
  };
}

test.each([
  [
    'dual and All-Out',
    paris,
    4,
    { weapon: 'gun', pair: true, allOut: true, zombies: { walker: 3 }, teammates: 1 },
  ],
  ['night', paris, 3, { weapon: 'burst', light: 'night', zombies: { walker: 1, runner: 1 } }],
  [
    'Reaper',
    paris,
    3,
    { weapon: 'burst', skills: ['reaper-ranged'], zombies: { walker: 1, runner: 2 } },
  ],
  [
    "the Saber's sixes",
    paris,
    3,
    { weapon: 'saber', kind: 'melee', allOut: true, zombies: { brute: 2, walker: 1 } },
  ],
  [
    'damage from sixes',
    paris,
    3,
    { weapon: 'burst', skills: ['roll-6-damage-ranged'], zombies: { brute: 1, walker: 2 } },
  ],
  [
    'a Berserker in the way',
    first,
    3,
    { weapon: 'burst', zombies: { walker: 1, 'berserker-walker': 1, runner: 2 } },
  ],
  [
    'first-edition friendly fire',
    first,
    2,
    { weapon: 'gun', pair: true, zombies: { walker: 2 }, teammates: 1 },
  ],
])("agrees with every roll of the engine's own: %s", (_, catalog, dice, plan) => {
  expect(oddsOf(plan, catalog)).toMatchObject(played(catalog, plan, dice));
});
