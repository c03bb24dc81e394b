import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseContent } from '@shamble/schema';
import { expect, it } from 'vitest';
import { folderWith, shamble } from '../testing/shamble.ts';

const header = (kind, id) => `format: 1\nkind: ${kind}\nid: ${id}\ntitle: The ${id}\n`;
const mission = (id, then = '') => `${header('mission', id)}
survivors: { min: 1 }
board: { tiles: [[5B]], start: A1, objectives: [{ id: map, at: A1, ${then} }] }
goals: [{ take: map }]
`;
const files = {
  'town/pack.yaml': `${header('pack', 'town')}uses: [zombicide-1e]\nmodules: [campaign]\n`,
  'town/shop.yaml': mission('shop', 'then: [{ achieve: timetable }]'),
  'town/bus.yaml': mission('bus'),
  'town/walk.yaml': mission('walk'),
  'town/campaign.yaml': `${header('campaign', 'journey')}
survivors: 1
achievements: [{ id: timetable, name: TIMETABLE }]
chapters:
  - mission: shop
    interlude:
      title: Behind the counter
      text: It is getting dark.
      unfolds: [{ with: [timetable], text: One bus still runs., cxp: 1 }]
    next: [{ mission: bus }, { mission: walk, label: Go on foot }]
  - { mission: bus, next: end }
  - mission: walk
`,
};
const TAKE = 'take-objective map\n';
const saved = (cwd, name = 'journey.progress.yaml') => parseContent(readFileSync(join(cwd, name)));

it("plays a fan's first-edition campaign over three evenings, also after its folder has moved", () => {
  const cwd = folderWith(files);
  const first = shamble(['play', 'town/campaign.yaml'], { cwd, input: TAKE });
  expect(first.stdout).toContain('One bus still runs.');
  expect(saved(cwd)).toMatchObject({ stage: 'at-a-fork', team: [{ cxp: 1 }] });

  shamble(['play', 'journey.progress.yaml'], { cwd, input: '2\nmake-noise\n' });
  expect(saved(cwd).game.rounds.at(-1).answers).toEqual([{ kind: 'make-noise' }]);

  const moved = `${cwd}-moved`;
  renameSync(cwd, moved);
  const last = shamble(['play', 'journey.progress.yaml'], { cwd: moved, input: TAKE });
  expect([last.status, last.stdout.includes('The campaign is won.')]).toEqual([0, true]);
  expect(saved(moved).history.map((attempt) => attempt.mission)).toEqual(['shop', 'walk']);
});

it('starts the built-in campaign at any mission, with chosen achievements', () => {
  const cwd = folderWith();
  const flags = ['--mission', 'm07-lorant-the-hero', '--achievements', 'hidden-gems'];
  const { stdout } = shamble(['play', 'catacombs-of-the-undead', ...flags, '-o', 'try.yaml'], {
    cwd,
  });
  expect(stdout).toContain('Achievements: HIDDEN GEMS');
  expect(stdout).toContain('Lorànt has not stopped shaking');
  expect(saved(cwd, 'try.yaml').of).toEqual({ id: 'catacombs-of-the-undead', pack: 'pariz' });
});

it('lists the achievements when it is given an unknown one', () => {
  const cwd = folderWith(files);
  const { status, stderr } = shamble(['play', 'town/bus.yaml', '--achievements', 'ticket'], {
    cwd,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('There are timetable')]);
});

it('goes on with the mission as it was, though its file is changed in mid-game', () => {
  const cwd = folderWith(files);
  shamble(['play', 'town/campaign.yaml'], { cwd, input: 'make-noise\n' });
  writeFileSync(join(cwd, 'town/shop.yaml'), mission('shop').replace('start: A1', 'start: D4'));
  const { stdout, stderr } = shamble(['play', 'journey.progress.yaml'], { cwd, input: TAKE });
  expect(stderr).not.toContain('no longer');
  expect(stdout).toContain('One bus still runs.');
});

it('refuses an edited save as `validate` does, with each line, and leaves it alone', () => {
  const sheets = ['amy', 'amy', 'duog'].map((id) => `  - survivor: ${id}\n`).join('');
  const text = `format: 1
kind: progress
title: The journey
of: { id: journey, pack: town, file: town/campaign.yaml }
seed: a
mission: shop
stage: to-play
achievements: [ticket]
team:
${sheets}`;
  const cwd = folderWith({ ...files, 'mine.yaml': text });
  for (const command of ['validate', 'play']) {
    const { status, stdout, stderr } = shamble([command, 'mine.yaml'], { cwd, input: TAKE });
    expect(status).toBe(1);
    expect(stdout + stderr).toMatch(
      /mine.yaml:8:.*no achievement "ticket".*mine.yaml:11:.*twice.*mine.yaml:12:.*mean "doug"/s,
    );
  }
  expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe(text);
});
