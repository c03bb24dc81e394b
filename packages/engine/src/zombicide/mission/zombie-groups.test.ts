import { describe, it } from 'vitest';
import { doing, END, from, member } from '../core/testing.ts';

const counting = (when) => `counters: { seen: 0 }, special-rules: [
  { title: Count, when: { ${when} }, times: always, then: [{ add: { counter: seen, amount: 1 } }] },
  { id: call, title: Call, action: { label: Call }, times: always, then: [{ spawn: { zombie: fatty, at: D4 } }] }]`;
const seen = (times) => `holds: [{ counter: { name: seen, exactly: ${times} } }]`;
const team = member('doug', 'A1');

describe('a group of zombies sets a rule off once', () => {
  it.each(['any', 'walker', 'fatty'])('as it enters, for %s', (zombie) => {
    const board =
      'zombies: [{ zombie: walker, count: 3, at: D1 }, { zombie: fatty, at: D1, alone: true }]';
    from(
      { team, board, rules: counting(`zombie-entered: { zombie: ${zombie}, in: B1 }`) },
      doing(END, seen(1)),
    );
  });

  it.each(['any', 'walker', 'fatty'])('as it appears with its escort, for %s', (zombie) => {
    from(
      { team, rules: counting(`zombie-spawned: { zombie: ${zombie} }`) },
      doing('{ kind: special, rule: call }', seen(1)),
    );
  });
});

it.each([
  ['zombicide-1e', '7B', 'abomination'],
  ['zombicide-2e', '9R', 'patient-zero'],
])('brings a named figure in %s, though its only miniature is in use', (uses, tiles, zombie) => {
  const rules = `special-rules: [{ id: call, title: Call, action: { label: Call }, times: once, then: [{ spawn: { zombie: ${zombie}, id: boss, at: C1 } }] }]`;
  from(
    { uses, tiles, team, rules, board: `zombies: [{ zombie: ${zombie}, at: B1 }]` },
    doing(
      '{ kind: special, rule: call }',
      'holds: [{ zombies: { zombie: boss, in: C1, exactly: 1 } }]',
    ),
  );
});
