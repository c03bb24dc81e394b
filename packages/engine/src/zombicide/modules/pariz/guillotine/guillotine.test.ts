import { test } from 'vitest';
import { inParis } from '../testing.ts';

test('Marie Antoinette wounds everyone in the zone that she enters', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ at: B1, guillotine: true, asleep: true }] }
      team: [{ survivor: fred, cards: [] }, { survivor: nadia, cards: [] }]
    steps:
      - do: [{ kind: end-turn }, { kind: end-turn }]
        expect: { survivors: { fred: { wounds: 1 }, nadia: { wounds: 1 } } }
  `);
});

test('walking up to her is harmless, and she is hit last', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ at: B1, guillotine: true }], zombies: [{ zombie: runner, at: B1 }] }
      team: [{ survivor: fred, cards: [pistol-r51] }]
    dice: [6]
    steps:
      - do: [{ kind: move, to: B1 }, { kind: ranged, with: pistol-r51, at: B1 }]
        expect: { survivors: { fred: { wounds: 0 } }, zombies: { B1: { marie-antoinette: 1 } } }
  `);
});

test('a Rush from the Guillotine activates twice', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ at: C1, guillotine: true }] }
      team: [{ survivor: fred, cards: [] }]
    draws: { spawn: [5] }
    steps:
      - do: { kind: end-turn }
        expect: { zombies: { A1: { walker: 1 } }, survivors: { fred: { wounds: 0 } } }
  `);
});

test('a Molotov destroys it, and her with it wherever she is', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ at: B1, guillotine: true }], zombies: [{ zombie: marie-antoinette, at: A3 }] }
      team: [{ survivor: fred, cards: [molotov] }]
    steps:
      - do: { kind: ranged, with: molotov, at: B1 }
        expect: { zombies: { A3: {} } }
      - do: { kind: end-turn }
        expect: { no-events: [{ kind: zombies-spawned }] }
  `);
});

test('a sturdy one outlasts a Molotov', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ at: B1, guillotine: true, burns: false }] }
      team: [{ survivor: fred, cards: [molotov] }]
    steps:
      - do: { kind: ranged, with: molotov, at: B1 }
        expect: { zombies: { B1: {} } }
      - do: { kind: end-turn }
        expect: { zombies: { B1: { marie-antoinette: 1 } } }
  `);
});

test('she comes when a rule places it', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, spawns: [{ id: blade, guillotine: true }] }
      team: [{ survivor: fred, cards: [] }]
      special-rules: [{ title: Up, when: { start-of: round }, times: once, then: [{ place: { tokens: blade, at: C1 } }] }]
    steps:
      - expect: { zombies: { C1: { marie-antoinette: 1 } } }
  `);
});
