import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInLibrary } from '@shamble/packs';
import { contentsOf } from '@shamble/schema';
import { expect, test } from 'vitest';
import { framesOf } from './frames.ts';

const examplesOf = (id) => contentsOf([builtInLibrary.get(id)], 'example');
const attack = examplesOf('zombi').find(({ id }) => id === 'zombi-enhanced-attack');

test('a game without a board gets the position, then panels and a log for each step', () => {
  const frames = framesOf(attack, builtInLibrary, 'zombi');
  expect(frames.slice(1).map(({ caption }) => caption)).toEqual(attack.steps.map(({ say }) => say));
  expect(frames[0].log).toEqual([]);
  expect(frames[1].log.join(' ')).toContain('Splintered Nails');
  expect(frames[2].panels).not.toEqual(frames[1].panels);
});

test('an example that does not hold is not drawn', () => {
  const wrong = { ...attack, steps: [{ expect: { result: 'won' } }] };
  expect(() => framesOf(wrong, builtInLibrary, 'zombi')).toThrow(/expected the game to be won/);
});

test.each([...builtInLibrary.keys()])(
  'every example of a rule of %s is on a rules page',
  (pack) => {
    const pages = globSync(join(import.meta.dirname, '../../../../content', pack, 'rules/*.mdx'));
    const text = pages.map((page) => readFileSync(page, 'utf8')).join('');
    const unplaced = examplesOf(pack).filter(
      ({ id, rule }) => rule && !text.includes(`<Example id="${id}"`),
    );
    expect(unplaced.map(({ id }) => id)).toEqual([]);
  },
);
