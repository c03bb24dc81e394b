import { test } from 'vitest';
import { inParis } from './testing.ts';

test('a survivor who is not taken dies as the next round ends', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1 }], noise: [{ at: A1, amount: 5 }] }
      team: [{ survivor: louise, cards: [], wounds: 2 }, { survivor: fred, cards: [], at: C2 }]
      modes: [ko]
    steps:
      - do: [{ kind: end-turn }, { kind: end-turn }]
        expect: { survivors: { louise: { status: down } } }
      - do: { kind: end-turn }
        expect: { survivors: { louise: { status: dead } }, result: playing }
  `);
});

test('the game is lost when everyone is knocked out', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 3 }] }
      team: [{ survivor: fred, cards: [] }]
      modes: [ko]
    steps:
      - do: { kind: end-turn }
        expect: { result: lost, survivors: { fred: { status: down } } }
  `);
});

test('the others can all escape without a rescued survivor', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, exit: B1, zombies: [{ zombie: walker, at: A1 }] }
      team: [{ survivor: louise, cards: [], wounds: 2 }, { survivor: fred, cards: [saber], at: B1 }]
      modes: [ko]
      goals: [{ escape: all }]
    dice: [4, 4]
    steps:
      - do: [{ kind: end-turn }, { kind: end-turn }]
      - do: [{ kind: move, to: A1 }, { kind: melee, with: saber, at: A1 }, { kind: rescue, survivor: louise }]
      - do: [{ kind: move, to: B1 }, { kind: escape }]
        expect: { result: won }
  `);
});

test('a survivor whom the whole team leaves lying is lost', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, exit: C2, zombies: [{ zombie: walker, at: A1 }] }
      team: [{ survivor: louise, cards: [], wounds: 2 }, { survivor: fred, cards: [], at: C2 }]
      modes: [ko]
      goals: [{ escape: remaining }]
    steps:
      - do: [{ kind: end-turn }, { kind: end-turn }, { kind: escape }]
        expect: { result: won, survivors: { louise: { status: dead } } }
  `);
});
