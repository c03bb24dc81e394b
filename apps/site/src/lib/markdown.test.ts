import { expect, test } from 'vitest';
import { inlineMarkdown } from './markdown.ts';

test('emphasis works and HTML stays text', () => {
  expect(inlineMarkdown('*Run* <b>now</b>')).toBe('<em>Run</em> &lt;b&gt;now&lt;/b&gt;');
});

test('it makes no image and no script link', () => {
  expect(inlineMarkdown('![x](https://example.org/x.png)')).not.toContain('<img');
  expect(inlineMarkdown('[x](javascript:alert(1))')).not.toContain('<a');
});
