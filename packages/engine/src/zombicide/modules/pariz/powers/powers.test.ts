import { test } from 'vitest';
import { inParis } from '../testing.ts';

test("a Chef's Knife adds a die to the other hand, not to itself", () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [saber, chefs-knife] }]
    dice: [4, 4, 4, 4]
    steps:
      - do: { kind: melee, with: saber, at: A1 }
        expect: { events: [{ kind: rolled, hits: 3 }] }
      - do: { kind: melee, with: chefs-knife, at: A1 }
        expect: { events: [{ kind: rolled, hits: 1 }] }
  `);
});

test("two Chef's Knives help each other", () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [chefs-knife, chefs-knife] }]
    dice: [4, 4, 4, 4]
    steps:
      - do: { kind: melee, with: chefs-knife, at: A1 }
        expect: { events: [{ kind: rolled, hits: 4 }] }
  `);
});

test('Double-Strike follows a hit, and only a hit, with a free shot', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 3 }] }
      team: [{ survivor: marianne, cards: [fire-axe, pistol-r51] }]
    dice: [2, 4, 3]
    steps:
      - do: { kind: melee, with: fire-axe, at: A1 }
      - do: { kind: melee, with: fire-axe, at: A1 }
        refused: { answer: { kind: make-noise }, rule: actions }
      - do: { kind: ranged, with: pistol-r51, at: A1 }
        expect: { zombies: { A1: { walker: 1 } }, survivors: { marianne: { actions: 1 } } }
  `);
});

test("Camaraderie gives one action in a teammate's turn, once in a round", () => {
  inParis(`
    position:
      board: { FIELD, start: A1 }
      team: [{ survivor: fred, cards: [] }, { survivor: yanis, cards: [] }]
    steps:
      - do: [{ kind: camaraderie, survivor: yanis }, { kind: make-noise }]
        refused: { answer: { kind: camaraderie, survivor: yanis }, rule: pariz-skills }
        expect: { noise: { A1: 1 }, survivors: { fred: { actions: 3 } } }
      - do: { kind: end-turn }
        expect: { survivors: { yanis: { actions: 3 } } }
  `);
});

test("Parrying Blow stops the first wound of each zombies' phase", () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 2 }] }
      team: [{ survivor: jacquin, cards: [] }]
    steps:
      - do: [{ kind: end-turn }, { kind: zombie, zombie: walker }]
        expect: { zombies: { A1: { walker: 1 } }, survivors: { jacquin: { wounds: 1, xp: 1 } } }
      - do: [{ kind: end-turn }, { kind: decline }]
        expect: { zombies: { A1: { walker: 1 } }, survivors: { jacquin: { wounds: 1 } } }
  `);
});

test("Parrying Blow does nothing in the players' phase", () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: B1, count: 1 }] }
      team: [{ survivor: fred, cards: [pistol-r51] }, { survivor: jacquin, cards: [], at: B1 }]
    dice: [2]
    steps:
      - do: { kind: ranged, with: pistol-r51, at: B1 }
        expect: { survivors: { jacquin: { wounds: 1 } } }
  `);
});
