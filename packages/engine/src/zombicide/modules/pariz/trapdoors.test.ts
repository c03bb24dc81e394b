import { test } from 'vitest';
import { inParis } from './testing.ts';

test('a tunnel carries survivors and zombies, but no sight', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, trapdoors: [[A1, C2]], zombies: [{ zombie: walker, at: C2 }] }
      team: [{ survivor: fred, cards: [mas-56] }]
    steps:
      - refused: { answer: { kind: ranged, with: mas-56, at: C2 }, rule: ranged }
      - do: { kind: end-turn }
        expect: { zombies: { A1: { walker: 1 } } }
      - do: { kind: move, to: C2 }
        expect: { survivors: { fred: { at: C2, actions: 1 } } }
  `);
});

test('climbing into a closed building opens it', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, trapdoors: [[A1, C3]], doors: [{ at: B3, side: east }] }
      team: [{ survivor: fred, cards: [] }]
    draws: { spawn: [2] }
    steps:
      - do: { kind: move, to: C3 }
        expect: { zombies: { C3: { walker: 2 } } }
  `);
});
