import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { expect, test } from 'vitest';
import { folderWith, shamble } from '../testing/shamble.ts';
import { starterFiles } from './starter.ts';

const BOXES = [
  'zombicide-1e',
  'toxic-city-mall,prison-outbreak',
  'rue-morgue',
  'zombicide-2e',
  'pariz',
];

test.each(BOXES)('random missions from %s are finishable, with no error or warning', (boxes) => {
  for (const seed of ['1', '2', '3']) {
    const [text] = starterFiles('mission', join(folderWith(), 'a.yaml'), {
      random: true,
      seed,
      boxes,
    }).values();
    const { diagnostics, walkthrough } = lintText(text, { builtIn: builtInLibrary });
    expect(diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(walkthrough.answer).toBe('finishable');
  }
});

test('boxes of two editions are refused, with those that go together', () => {
  const mixing = () =>
    starterFiles('mission', join(folderWith(), 'a.yaml'), {
      random: true,
      boxes: 'pariz,rue-morgue',
    });
  expect(mixing).toThrow(/one edition: .*rue-morgue.*; or .*pariz/);
});

test('a random mission goes out to zproject, and comes back on standard output', () => {
  const cwd = folderWith();
  shamble(['new', 'mission', 'raid', '--random', '--seed', '5'], { cwd });
  shamble(['export', 'raid.yaml', '--to', 'zproject', '-o', 'raid.json'], { cwd });
  const { stdout, stderr } = shamble(['import', 'raid.json'], { cwd });
  const [tiles] = /tiles:.*?exit: \w+/s.exec(readFileSync(join(cwd, 'raid.yaml'), 'utf8'));
  expect(stdout).toContain(tiles);
  expect(stderr).toMatch(/Read as zproject: \d tiles, \d+ tokens; 0 pieces skipped/);
});
