import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { AWKWARD, finding, runWith } from '../../testing/runs.ts';
import { excerptOf } from '../excerpt.ts';
import { describeFinding, formatPretty } from './pretty.ts';

const plain = picocolors.createColors(false);

test('shows the place, the message, the line, a link and a summary', () => {
  expect(formatPretty(runWith([finding()], { skipped: 2 }), plain).split('\n')).toEqual([
    'missions/night.yaml:3:5: error: Unknown key "strat". Did you mean "start"? [unknown-key]',
    '  3 |     strat: A1',
    '    |     ^^^^^',
    '    = https://example.org/checks/unknown-key/',
    '',
    'Checked 1 file: 1 error. Passed over 2 YAML files of other tools.',
  ]);
});

test('underlines by the width on screen', () => {
  const excerpt = { before: '\t🧟僵e\u0301 ', marked: '尸', after: '' };
  const [, , carets] = describeFinding(finding({ excerpt }), plain).split('\n');
  expect(carets).toBe(`    | ${' '.repeat(1 + 2 + 2 + 1 + 1)}^^`);
});

test('lets no text of a file control the terminal or begin a line', () => {
  const excerpt = { before: '\u001b[2J', marked: '\u009b', after: '\u202e' };
  const text = describeFinding(finding({ file: AWKWARD, message: AWKWARD, excerpt }), plain);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(text).not.toMatch(/^\s*::/m);
});

test('cuts a long line around the fault, between characters', () => {
  const line = `${'🧟'.repeat(500)}.fault.${'🧟'.repeat(500)}`;
  const excerpt = excerptOf([line], { line: 1, column: 1002, endLine: 1, endColumn: 1007 });
  expect(excerpt).toEqual({
    before: `…${'🧟'.repeat(39)}.`,
    marked: 'fault',
    after: `.${'🧟'.repeat(29)}…`,
  });
});

test('does not say "no errors" when it checked nothing', () => {
  expect(formatPretty(runWith([]), plain)).toBe('Checked no files.');
});
