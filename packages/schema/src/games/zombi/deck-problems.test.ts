import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { zombiDeck } from './deck.ts';
import { zombiDeckProblems } from './deck-problems.ts';

const deck = (id, side, ...cards) =>
  zombiDeck.parse({
    ...{ format: 1, kind: 'deck', id, title: id, type: 'zombi', side },
    cards: cards.map((card, index) => ({
      id: `${id}-${index}`,
      name: 'It',
      ...parse(`{ ${card} }`),
    })),
  });

const humans = deck(
  'humans',
  'human',
  'type: character, count: 6, wounds: 4, damage: 1',
  'type: item, count: { starting: 12 }',
  'type: objective, goal: { steps: 3 }',
);
const zombies = deck('zombies', 'zombie', 'type: zombie, wounds: 2, damage: 2');

it('finds nothing in a sound set', () => {
  expect(zombiDeckProblems([humans, zombies])).toEqual([]);
});

describe('a card of an expansion', () => {
  it.each([
    ['type: gun, damage: 2, ammo: shells', 'no-ammunition', 'ammo'],
    ['type: gun, damage: 2, ammo: item', 'no-ammunition', 'ammo'],
    ['type: vehicle, goal: { steps: 1, needs: [item, keys] }', 'missing-part', 'goal.needs.1'],
    ['type: zombie, wounds: 1, damage: 1', 'wrong-side', 'type'],
    ['type: action, count: { starting: 1 }', 'wrong-pile', 'count.starting'],
    ['type: item, count: { sideboard: 1 }', 'wrong-pile', 'count.sideboard'],
    ['type: character, wounds: 1, damage: 1, gear: [zombie]', 'unknown-card', 'gear.0'],
    ['type: action, rules: [then: { fetch: nope }]', 'unknown-card', 'rules.0.then.fetch'],
    ['type: action, rules: [then: { stun: chosen }]', 'rule-never-runs', 'rules.0.then.stun'],
    ['type: action, rules: [then: { boost: 1 }]', 'rule-never-runs', 'rules.0.then.boost'],
    ['type: item, rules: [then: [stun: attacker]]', 'rule-never-runs', 'rules.0.then.0.stun'],
    [
      'type: action, rules: [{ when: used, then: { stun: self } }]',
      'rule-never-runs',
      'rules.0.when',
    ],
    ['type: ally, wounds: 1, damage: 1, armor: 2', 'cannot-be-hurt', 'id'],
  ])('{ %s } has %s', (card, code, path) => {
    const problems = zombiDeckProblems([humans, zombies, deck('more', 'human', card)]);
    expect(problems.map((one) => [one.deck, one.code, one.path.join('.')])).toEqual([
      ['more', code, `cards.0.${path}`],
    ]);
  });

  it('may not share an id within its deck', () => {
    const twins = deck('more', 'human', 'id: a, type: item', 'id: a, type: item');
    expect(zombiDeckProblems([humans, twins])).toMatchObject([{ code: 'duplicate-card' }]);
  });
});

it('holds the supply against the number of humans', () => {
  const few = deck(
    'few',
    'human',
    'type: character, count: 4, wounds: 4, damage: 1',
    'type: item, count: { starting: 9 }',
  );
  const codes = (players) => zombiDeckProblems([few], { players }).map(({ code }) => code);
  expect(codes(4)).toEqual(['no-way-to-win']);
  expect(codes(5)).toEqual(['too-few-characters', 'too-few-starting-cards', 'no-way-to-win']);
});
