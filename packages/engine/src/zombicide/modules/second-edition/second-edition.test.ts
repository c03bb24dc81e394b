import { describe, expect, it } from 'vitest';
import { wholeHorde } from '../../core/zombies/horde.ts';
import { given as play } from '../../testing.ts';

const given = (body) => play(body, 'zombicide-2e');
const horde = (match) => wholeHorde(match.state.world.table);

describe('health', () => {
  it.each([
    ['doug', 2, 'playing'],
    ['doug', 3, 'lost'],
    ['lou', 2, 'lost'],
  ])('%s, bitten %i times, leaves the game %s', (survivor, bites, result) => {
    const match = given(`
      position:
        board: { tiles: [[9R]], start: A1, zombies: [{ zombie: walker, count: ${bites}, at: A1 }] }
        team: [{ survivor: ${survivor}, cards: [pistol] }, { survivor: ned, at: C3, cards: [] }]
      steps: [{ do: [{ kind: end-turn }, { kind: end-turn }], expect: { result: ${result} } }]`);
    expect(match.state.world.table.survivors[0].hands).toEqual(result === 'lost' ? [] : ['pistol']);
  });
});

it('lets a Kid slip past zombies once in a turn', () => {
  given(`
    position:
      board: { tiles: [[9R]], start: A1, zombies: [{ zombie: walker, count: 2, at: [A1, B1] }] }
      team: [{ survivor: odin, cards: [] }]
    steps:
      - do: { kind: move, to: B1 }
        expect: { survivors: { odin: { actions: 2 } } }
        refused: { answer: { kind: move, to: C1 }, rule: actions }`);
});

describe('a dark zone', () => {
  const shot = (from, cards, rest) =>
    given(`
      position:
        board:
          tiles: [[9R, 9R]]
          start: ${from}
          doors: [{ at: B2, side: east, open: true }, { at: E2, side: west, open: true }]
          zombies: [{ zombie: walker, at: B2 }]
        team: [{ survivor: doug, cards: [${cards}] }]
      ${rest}`);
  const answer = '{ kind: ranged, with: sniper-rifle, at: B2 }';

  it.each([
    ['sniper-rifle', 5, 1],
    ['sniper-rifle', 6, 0],
    ['sniper-rifle, flashlight', 3, 0],
  ])('shot at with %s and a %i, keeps %i Walkers', (cards, die, left) => {
    expect(
      horde(shot('C2', cards, `dice: [${die}]\n      steps: [{ do: ${answer} }]`)),
    ).toHaveLength(left);
  });

  it('cannot be seen from two zones away', () => {
    shot('E2', 'sniper-rifle', `steps: [{ refused: { answer: ${answer}, rule: ranged } }]`);
  });
});

describe('Abominations', () => {
  const second = (modes) =>
    horde(
      given(`
        position:
          board: { tiles: [[9R, 9R, 9R]], start: I1, spawns: [{ at: A1 }, { at: A3 }] }
          team: [{ survivor: doug, cards: [] }]
          modes: [${modes}]
        draws: { spawn: [35, 36] }
        steps:
          - do: { kind: end-turn }
            expect: { events: [{ kind: zombies-moved, from: A1, to: B1 }] }`),
    );

  it('activate in place of a second one, and in Abomination Fest get company as well', () => {
    expect(second('')).toHaveLength(1);
    expect(new Set(second('abomination-fest').map(({ type }) => type)).size).toBe(2);
  });

  const against = (zombie, start, step) =>
    given(`
      position:
        board: { tiles: [[9R]], start: ${start}, zombies: [{ zombie: ${zombie}, at: B1 }, { zombie: walker, at: B1 }] }
        team: [{ survivor: doug, cards: [molotov, crowbar] }]
      steps: [{ ${step} }]`);

  it('have their traits', () => {
    const fire = 'do: { kind: ranged, with: molotov, at: B1 }';
    against(
      'patient-zero',
      'A1',
      `${fire}, expect: { zombies: { B1: {} }, survivors: { doug: { xp: 6 } } }`,
    );
    against('abominawild', 'A1', `${fire}, expect: { zombies: { B1: { walker: 1 } } }`);
    against(
      'hobomination',
      'B1',
      'refused: { answer: { kind: melee, with: crowbar, at: B1 }, rule: abominations }',
    );
  });
});

it('gives one Epic weapon for a crate', () => {
  given(`
    position:
      board: { tiles: [[9R]], start: B2, crates: [B2] }
      team: [{ survivor: josh, cards: [] }]
    draws: { epic: [zantetsuken] }
    steps:
      - do: { kind: take-crate }
        expect: { survivors: { josh: { cards: [zantetsuken] } } }
        refused: { answer: { kind: take-crate }, rule: epic-crates }`);
});

it('has cars that attack only when fast, never turn back, and hit pedestrians with misses', () => {
  given(`
    position:
      board: { tiles: [[9R]], start: A1, cars: [{ id: c, at: A1, kind: muscle }], zombies: [{ zombie: walker, count: 3, at: [B1, C2] }] }
      team: [{ survivor: doug, cards: [] }, { survivor: ned, at: C2, cards: [] }]
    dice: [4, 5, 3]
    steps:
      - do: { kind: enter-car, car: c, seat: driver }
        refused: { answer: { kind: drive, via: B1, to: A1 }, rule: drive }
      - do: [{ kind: drive, to: B1 }, { kind: drive, via: C1, to: C2 }]
        expect: { zombies: { B1: { walker: 3 }, C2: { walker: 1 } }, survivors: { ned: { wounds: 2 } } }`);
});

it('deals all six starting cards, and the Fire Axe begins', () => {
  const { table } = given(`
    position: { board: { tiles: [[9R]], start: A1 } }
    seating: { survivors: [amy, doug, josh, ned], players: 4 }
    steps: [{ say: Set up }]`).state.world;
  expect(table.survivors.map(({ hands }) => hands.length)).toEqual([2, 2, 1, 1]);
  expect(table.survivors[table.firstSeat].hands).toContain('fire-axe');
});
