import { checks } from '@shamble/lint';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { shamble } from '../testing/shamble.ts';
import { checkIndex, checkPage } from './check-page.ts';

const plain = picocolors.createColors(false);
const pageOf = (wanted) =>
  checkPage(
    checks.find(({ code }) => code === wanted),
    plain,
  );

test('a page shows the fault, its message and the mend', () => {
  expect(pageOf('unknown-tile')).toMatch(
    /^A tile is unknown \(error.*\n- +9 \| +- \[1B, 5B180\].*Line 9: .*\n\+ +9 \| +- \[1B, 5B 180\].*cannot be waived/s,
  );
  expect(pageOf('unused-id')).toContain('- code: unused-id');
});

test('the index has every code', () => {
  expect(checkIndex(plain).match(/^ {2}\S/gm)).toHaveLength(checks.length);
});

test('a misspelt code gets a suggestion', { timeout: 20_000 }, () => {
  expect(shamble(['explain', '[unknwon-id]'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "unknown-id"?'),
  });
});
