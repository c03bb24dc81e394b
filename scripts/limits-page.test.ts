import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_CARDS } from '../packages/schema/src/decks/card.ts';
import { limits, MAX_BOARD_SIDE } from '../packages/schema/src/index.ts';
import { ROOT } from './lib/shell.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const section = (title) => read('docs/limits.md').split(`## ${title}\n`)[1].split('\n## ')[0];
const figure = (number) => number.toLocaleString('en');

test.each([
  `${limits.bytes / 2 ** 20} MB, ${figure(limits.values)} keys and values, ${limits.depth} levels`,
  `${limits.packBytes / 2 ** 20} MB`,
  `${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE} tiles`,
  `${figure(MAX_CARDS)} different cards`,
  `${figure(limits.copies)} cards`,
  `${limits.problems} problems`,
])('the page of limits says "%s"', (limit) => {
  expect(section('Input')).toContain(`| ${limit}`);
});

test('it has a row for each built-in pack with a stand-in, and for no other', () => {
  const titles = globSync('content/*/pack.yaml', { cwd: ROOT })
    .filter((manifest) =>
      globSync(join(manifest, '../**/*.yaml'), { cwd: ROOT }).some((file) =>
        read(file).includes('source: stand-in'),
      ),
    )
    .map((manifest) => /^title: (.*)/m.exec(read(manifest))[1]);
  const rows = section('Stand-ins')
    .match(/(?<=^\| )[^|]+?(?= +\|)/gm)
    .slice(2);
  expect(rows.sort()).toEqual(titles.sort());
});
