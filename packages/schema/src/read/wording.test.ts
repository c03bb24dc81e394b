import { expect, it } from 'vitest';
import { guess, joinWords, quote } from './wording.ts';

const KEYS = ['at', 'id', 'xp', 'side', 'color', 'tiles', 'title', 'special-rules', 'objectives'];

it.each([
  ['colour', 'color'],
  ['sied', 'side'],
  ['titel', 'title'],
  ['specialRules', 'special-rules'],
  ['rules', 'special-rules'],
  ['objective', 'objectives'],
  ['x', undefined],
  ['weather', undefined],
])('takes %s for %s', (written, meant) => {
  expect(guess(written, KEYS)?.name).toBe(meant);
});

it('keeps a quoted text on one line and free of terminal escapes', () => {
  expect(quote('a\nb\x1B[31m')).toBe('"a b\\x1b[31m"');
  expect(quote('🧟'.repeat(61))).toBe(`"${'🧟'.repeat(60)}…"`);
});

it('cuts a long list short', () => {
  expect(joinWords(['a', 'b', 'c'], 'or')).toBe('a, b or c');
  expect(joinWords([...'abcdefghijklmnop'], 'and')).toMatch(/k, l and 4 more$/);
});
