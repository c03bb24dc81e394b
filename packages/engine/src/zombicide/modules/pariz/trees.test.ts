import { test } from 'vitest';
import { inParis } from './testing.ts';

test('a tree is a dark zone, and hides what is behind it', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, trees: { at: [B1, A3] }, zombies: [{ zombie: walker, at: [B1, C1, A3] }] }
      team: [{ survivor: fred, cards: [mas-56] }]
    dice: [5]
    steps:
      - refused: { answer: { kind: ranged, with: mas-56, at: C1 }, rule: ranged }
      - refused: { answer: { kind: ranged, with: mas-56, at: A3 }, rule: ranged }
      - do: { kind: ranged, with: mas-56, at: B1 }
        expect: { events: [{ kind: rolled, hits: 0 }] }
  `);
});

test('a tree gives its secret once, and can be searched; a park cannot', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, trees: { at: [B1], hide: [equipment] } }
      team: [{ survivor: fred, cards: [] }]
    draws: { equipment: [saber, chainsaw] }
    steps:
      - refused: { answer: { kind: search }, rule: search }
      - do: [{ kind: move, to: B1 }, { kind: move, to: A1 }, { kind: move, to: B1 }]
        expect: { survivors: { fred: { cards: [saber] } } }
      - do: { kind: search }
        expect: { survivors: { fred: { cards: [saber, chainsaw] } } }
  `);
});

test('a zombie that drops from a tree sets off Combat reflexes', () => {
  inParis(`
    position:
      board: { FIELD, start: A1, trees: { at: [B1], hide: [walker] } }
      team: [{ survivor: fred, cards: [saber], skills: [combat-reflexes] }]
    dice: [4, 4]
    steps:
      - do: [{ kind: move, to: B1 }, { kind: melee, with: saber, at: B1 }]
        expect: { zombies: { B1: {} }, survivors: { fred: { actions: 2 } } }
  `);
});
