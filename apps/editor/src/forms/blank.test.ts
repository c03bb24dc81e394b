import { parseContent } from '@shamble/schema';
import { optionsOf } from '@shamble/schema/internal';
import { expect, test } from 'vitest';
import { formAt } from '../edits/schema-walk.ts';
import { blankOf, converted, reshape, reworded, wordsOf } from './blank.ts';

const name = ({ refers }) => (refers?.includes('cell') ? 'A1' : 'some-name');

test.each([
  [['goals', 0]],
  [['defeat', 0]],
  [['special-rules', 0, 'when']],
  [['special-rules', 0, 'then', 0]],
  [['cards', 0, 'abilities', 0]],
])('every word at %j starts with a value that fits it', (path) => {
  const words = wordsOf(formAt({ kind: 'mission' }, path));
  const unfit = words.filter(([, form]) => !form.schema.safeParse(blankOf(form, name)).success);
  expect(words.length).toBeGreaterThan(5);
  expect(unfit.map(([word]) => word)).toEqual([]);
});

test('a Zombi card can become any other type, and keeps its name', () => {
  const text = `format: 1\nkind: deck\nid: d\ntitle: D\ntype: zombi\nside: human\ncards:\n  - { id: axe, name: Axe, type: melee, damage: 2, hands: 2 }\n`;
  const types = optionsOf(formAt(parseContent(text), ['cards', 0]));
  const cards = types.map((type) => parseContent(reshape(text, ['cards', 0], type, name)).cards[0]);
  expect(new Set(cards.map(({ type }) => type)).size).toBe(types.length);
  expect(new Set(cards.map((card) => card.name))).toEqual(new Set(['Axe']));
});

const mission = { kind: 'mission' };
const goal = formAt(mission, ['goals', 0]);

test.each([
  [{ take: 'supplies' }, 'in-order', { 'in-order': [{ take: 'supplies' }] }],
  [{ take: 'supplies' }, 'either', { either: [{ take: 'supplies' }, { take: 'some-name' }] }],
  [{ 'in-order': [{ survive: 3 }] }, 'any-order', { 'any-order': [{ survive: 3 }] }],
  [{ 'in-order': [{ survive: 3 }, { take: 'map' }] }, 'take', { take: 'map' }],
  [{ take: 'supplies', text: 'Eat.' }, 'destroy', { text: 'Eat.', destroy: 'supplies' }],
  [{ take: 'supplies' }, 'open', { open: 'some-name' }],
])('the goal %j with the word %s keeps what it can', (before, word, after) => {
  expect(reworded(before, goal, word, name)).toEqual(after);
});

test('a condition that is negated is still in it', () => {
  const negated = reworded({ flag: 'power' }, formAt(mission, ['defeat', 0]), 'not', name);
  expect(JSON.stringify(negated)).toMatch(/^{"not":\[?{"flag":"power"}/);
});

test('a name stays through every shape of its value', () => {
  const [one, several, inDetail] = optionsOf(formAt(mission, ['goals', 0, 'take']));
  expect(converted('map', one, several, name)).toEqual(['map']);
  expect(converted('map', one, inDetail, name)).toEqual({ objectives: 'map' });
  expect(converted(['map', 'key'], several, inDetail, name)).toEqual({
    objectives: ['map', 'key'],
  });
  expect(converted({ objectives: 'map', count: 1 }, inDetail, one, name)).toBe('map');
});
