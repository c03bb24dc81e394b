import { expect, it } from 'vitest';
import { given } from '../../testing.ts';

// The rulebook: a Pan for each odd survivor past six, a weapon for each even one, a token for every two.
it.each([
  [6, 3, 3, [1, 1]],
  [7, 3, 4, [2, 1]],
  [8, 4, 4, [2, 1]],
  [9, 4, 5, [2, 2]],
  [12, 6, 6, [3, 2]],
])(
  'deals %i survivors %i weapons and %i Pans, and stacks spawn tokens %j',
  (size, weapons, pans, stacks) => {
    const axes = Array(weapons - 3).fill('{ kind: card, card: fire-axe }');
    const { state } = given(`
    position:
      board: { tiles: [[7B]], start: A1, spawns: [{ at: D1 }, { at: B4, asleep: true }, { at: D4 }] }
    seating: { survivors: ${size} }
    steps: [{ do: [${axes}] }]`);
    const { survivors, tokens } = state.world.table;
    const dealt = survivors.map(({ hands }) => hands[0]);
    expect(dealt.filter((card) => card === 'fire-axe')).toHaveLength(1 + axes.length);
    expect(dealt.filter((card) => card === 'pan')).toHaveLength(pans);
    expect(dealt.filter((card) => ['crowbar', 'fire-axe', 'pistol'].includes(card))).toHaveLength(
      weapons,
    );
    expect([0, 2].map((place) => tokens.filter(({ source }) => source === place).length)).toEqual(
      stacks,
    );
    expect(tokens.filter(({ awake }) => !awake)).toHaveLength(1);
  },
);

it.each([
  ['{ remove: west }', { inPlay: false }],
  ['{ stop: west }', { awake: false }],
  ['{ start: east }', { awake: true }],
])('does %s to a whole stack of spawn tokens', (effect, fate) => {
  const base = effect.includes('west') ? 'west' : 'east';
  const { state } = given(`
    position:
      board: { tiles: [[7B]], start: A1, spawns: [{ id: west, at: A4 }, { id: east, at: D4, asleep: true }] }
      special-rules: [{ id: act, title: Act, action: { label: Act }, times: once, then: [${effect}] }]
    seating: { survivors: 7, players: 7 }
    steps: [{ do: [{ kind: token, token: ${base} }, { kind: special, rule: act }] }]`);
  const stack = state.world.table.tokens.filter(({ id }) => id.startsWith(base));
  expect(stack).toMatchObject([fate, fate]);
});
