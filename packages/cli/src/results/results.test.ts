import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, shamble } from '../testing/shamble.ts';

// With no zombies and the exit next door, every game is won.
const WALK = `format: 1
kind: mission
id: walk
title: Walk
difficulty: hard
board: { tiles: [[1B, 5B 180]], start: A1, exit: B1 }
goals: [{ escape: all }]
`;

test("a pack's results are recorded once, again after a change, and held to the policy", () => {
  const cwd = folderWith({
    'shamble.yaml':
      'format: 1\nkind: collection\ntitle: Club\npolicy: { win-rates: { hard: { max: 40 } } }\n',
    'a/pack.yaml': 'format: 1\nkind: pack\nid: a\ntitle: A\nuses: [zombicide-1e]\n',
    'a/missions/walk.yaml': WALK,
  });
  const run = () => shamble(['results', '--games=2', '--jobs=1'], { cwd });
  expect(run()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^a\/walk: /),
    stderr: expect.stringContaining('but it wins 100%'),
  });
  expect(JSON.parse(readFileSync(join(cwd, 'a/results/walk.json'), 'utf8')).bot).toBe('reference');
  expect(run().stdout).toMatch(/^a\/walk \(fresh\)/);
  expect(
    shamble(['simulate', 'a/missions/walk.yaml', '--games=2', '--jobs=1'], { cwd }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('outside the expected 0% to 40%'),
  });

  writeFileSync(
    join(cwd, 'a/missions/walk.yaml'),
    WALK.replace('B1', 'C1').replace('hard', 'easy'),
  );
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^a\/walk: /) });
});
