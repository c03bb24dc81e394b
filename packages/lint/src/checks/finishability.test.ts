import { builtInLibrary } from '@shamble/packs';
import { expect, it } from 'vitest';
import { lintText } from '../workspace/workspace.ts';
import { exampleMission } from './examples.ts';

const lint = (objectives, { rest, ...options } = {}) => {
  const board = `
  doors: [{ at: A2, side: north }, { at: F3, side: west, key: pass }]
  objectives:
    - { id: insulin, at: G1 }
    - ${objectives.join('\n    - ')}`;
  return lintText(exampleMission({ board, goal: 'take: insulin', rest }), {
    builtIn: builtInLibrary,
    ...options,
  });
};
const GAMBLE = ['{ id: pass, at: A4, shuffle: desk }', '{ at: G2, shuffle: desk }'];

it('marks the key that lies behind its door, and points to the goal and the rest of the chain', () => {
  expect(lint(['{ id: pass, at: G2 }']).diagnostics).toMatchObject([
    {
      code: 'unreachable-goal',
      severity: 'error',
      path: ['board', 'objectives', 1],
      related: [{ line: 20 }, { line: 16 }, { line: 14 }],
    },
  ]);
});

it('warns of a deal that fails, unless the author means it', () => {
  expect(lint(GAMBLE).diagnostics).toMatchObject([
    {
      code: 'unreachable-goal',
      severity: 'warning',
      message: expect.stringContaining('lies at G2'),
    },
  ]);
  const rest = 'waive: [{ code: unreachable-goal, reason: It is a gamble. }]';
  expect(lint(GAMBLE, { rest }).diagnostics).toEqual([]);
});

it('has a walkthrough that can be sent from a worker, but none after a quick check', () => {
  const { walkthrough } = lint(['{ id: pass, at: A4 }']);
  expect(structuredClone(walkthrough).steps.map(({ kind }) => kind)).toEqual([
    'open',
    'take',
    'open',
    'take',
  ]);
  expect(lint(['{ id: pass, at: G2 }'], { quick: true })).toMatchObject({
    diagnostics: [],
    walkthrough: undefined,
  });
});
