import { test } from 'vitest';
import { inParis } from '../testing.ts';

test('one Break costs one weapon of a pair', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [saber, saber] }]
    dice: [1, 1, 2, 2, 1, 4]
    steps:
      - do: { kind: melee, with: saber, all-out: true, at: A1 }
        expect: { survivors: { fred: { cards: [saber] } }, zombies: { A1: { walker: 8 } } }
  `);
});

test('two Breaks of one weapon leave its twin alone', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [halberd, halberd] }]
    dice: [2, 2, 1, 1]
    steps:
      - do: { kind: melee, with: halberd, all-out: true, at: A1 }
        expect: { survivors: { fred: { cards: [halberd] } } }
  `);
});

test('a weapon without dice must go All-Out, even with a bonus die', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 1 }] }
      team: [{ survivor: fred, cards: [bayoneta], skills: [extra-die-melee] }]
    steps:
      - refused: { answer: { kind: melee, with: bayoneta, at: A1 }, rule: all-out }
  `);
});

test('a Repair Kit cancels every Break of an attack', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [saber, saber, repair-kit] }]
    dice: [2, 2, 2, 2, 1, 1]
    steps:
      - do: [{ kind: melee, with: saber, all-out: true, at: A1 }, { kind: discard, card: repair-kit }]
        expect: { survivors: { fred: { cards: [saber, saber] } } }
  `);
});

test('Ignore 1 Break works once in a round', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [saber], skills: [ignore-one-break] }]
    dice: [2, 2, 1, 2, 2, 1]
    steps:
      - do: [{ kind: melee, with: saber, all-out: true, at: A1 }, { kind: skill, skill: ignore-one-break }]
        expect: { survivors: { fred: { cards: [saber] } } }
      - do: { kind: melee, with: saber, all-out: true, at: A1 }
        expect: { survivors: { fred: { cards: [] } } }
  `);
});

test('Spare Parts takes another weapon of the same kind', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, zombies: [{ zombie: walker, at: A1, count: 9 }] }
      team: [{ survivor: fred, cards: [saber, mas-56, fire-axe], skills: [spare-parts] }]
    dice: [2, 2, 1]
    steps:
      - do: { kind: melee, with: saber, all-out: true, at: A1 }
        refused: { answer: { kind: discard, card: mas-56 }, rule: breaks }
      - do: { kind: discard, card: fire-axe }
        expect: { survivors: { fred: { cards: [saber, mas-56] } } }
  `);
});
