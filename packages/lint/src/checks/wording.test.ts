import { builtInLibrary } from '@shamble/packs';
import { expect, it } from 'vitest';
import { exampleMission, header } from './examples.ts';
import { registry } from './registry.ts';
import { runExample } from './run-example.ts';

function messagesOf(code, failing) {
  const check = registry.find((each) => each.code === code);
  return runExample({ ...check, failing }, 'failing', builtInLibrary).diagnostics.map(
    ({ message }) => message,
  );
}

const ambush = (text, more = '') =>
  exampleMission({
    rest: `${more}special-rules:
  - { title: Ambush, text: "${text}", when: { entered: { at: D1 } }, times: once, then: [{ spawn: { zombie: walker, count: 2, at: H4 } }] }`,
  });

it.each([
  ['Place 2 Walkers.', ''],
  ['Two Walkers come.', ''],
  ['A pair of Walkers comes.', ''],
  ['Deux Marcheurs arrivent.', 'language: fr\n'],
])('finds the number in "%s"', (text, more) => {
  expect(messagesOf('text-lacks-number', ambush(text, more))).toEqual([]);
});

it.each([
  ambush('Place 3 Walkers.'),
  ambush('Walkers come to B2.'),
  ambush('Place 12 Walkers.'),
  exampleMission({ goal: 'in-order: [{ survive: 2, text: Wait. }, { escape: all }]' }),
  exampleMission({
    board: '\n  objectives: [{ at: D1, xp: 2 }]',
    rest: 'special-rules: [{ title: Loot, text: It is worth a lot., applied-by: objectives }]',
  }),
  `${header('deck', 'shed', 'Shed')}\nuses: [zombicide-1e]\ntype: equipment
cards: [{ id: tea, name: Tea, text: Still warm., discard-for: [{ xp: 2 }] }]`,
])('misses the 2 in file %#', (file) => {
  expect(messagesOf('text-lacks-number', file)).toEqual([expect.stringContaining('not say 2,')]);
});

it.each([
  ['Still warm.', 1],
  ['Roll an extra die.', 0],
])('looks for a 1 in "%s"', (text, findings) => {
  const file = `${header('deck', 'shed', 'Shed')}\nuses: [zombicide-1e]\ntype: equipment
cards: [{ id: tea, name: Tea, text: ${text}, abilities: [{ attack: { dice: 1 } }] }]`;
  expect(messagesOf('text-lacks-number', file)).toHaveLength(findings);
});

it('lets a hidden rule keep count, or be told by a rule of its title', () => {
  const file = exampleMission({
    board: '\n  objectives: [{ at: D1 }, { at: H1 }]',
    rest: `counters: { seen: 0 }
special-rules:
  - { title: Tally, hidden: true, when: { objective-taken: any }, times: always, then: [{ add: { counter: seen, amount: 1 } }] }
  - { title: Uproar, text: The second objective makes noise and brings a card., when: { becomes: [{ counter: { name: seen, at-least: 2 } }] }, times: once, then: [{ draw-spawn: { at: D1 } }] }
  - { title: Uproar, hidden: true, when: { becomes: [{ counter: { name: seen, at-least: 2 } }] }, times: once, then: [{ add-noise: { at: D1, amount: 1 } }] }`,
  });
  expect(messagesOf('hidden-rule', file)).toEqual([]);
});

it.each([
  ['goal.survive: "Tenez {round"', 'cannot be read'],
  ['goal.survive: Tenez bon', 'leaves out {round}'],
  ['goal.survve: Tenez', 'Did you mean "goal.survive"?'],
])('tells what is wrong with the message %s', (line, message) => {
  const file = `${header('language', 'ca', 'CA')}\nlanguage: fr-CA\nmessages:\n  ${line}\n`;
  expect(messagesOf('bad-message', file)).toEqual([expect.stringContaining(message)]);
});
