import { expect, it } from 'vitest';
import { folderWith, shamble } from '../testing/shamble.ts';
import { runExamples } from './run-examples.ts';

const example = (xp) => `format: 1
kind: example
id: swing
title: Swing
uses: [toxic-city-mall]
position:
  board: { tiles: [[8M]], start: B2, zombies: [{ zombie: walker, at: B2 }] }
  team: [{ survivor: doug, cards: [crowbar] }]
dice: [4]
steps:
  - do: { kind: melee, with: crowbar, at: B2 }
    expect: { survivors: { doug: { xp: ${xp} } } }
`;

it('reports where an example fails, counts a broken file, and exits with 1', () => {
  const cwd = folderWith({ 'a.yaml': example(1), 'b.yaml': example(2), 'c.yaml': example('two') });
  const { status, stdout } = shamble(['test', '.', '--format', 'json'], { cwd });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: 1,
    failed: 2,
    failures: [
      {
        file: 'b.yaml',
        line: 12,
        column: 40,
        message: "expected Doug's `xp` to be 2, but found 1",
      },
      { file: 'c.yaml', line: 12 },
    ],
  });
});

it('fails when there is nothing to test', async () => {
  await expect(runExamples([folderWith({ 'notes.txt': '' })])).rejects.toThrow('Nothing to test');
});

it('does not pass over an example whose kind is misspelt', async () => {
  const misspelt = example(1).replace('kind: example', 'kind: exmaple');
  const run = await runExamples([folderWith({ 'a.yaml': example(1), 'b.yaml': misspelt })]);
  expect(run).toMatchObject({ passed: 1, failed: 1, failures: [{ line: 2 }] });
});
