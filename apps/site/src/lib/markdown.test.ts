import { expect, test } from 'vitest';
import { blockMarkdown, inlineMarkdown } from './markdown.ts';

const findHref = (url) => (url === 'cover.png' ? '/club/pictures/1.png' : undefined);

test('emphasis works and HTML stays text', () => {
  expect(inlineMarkdown('*Run* <b>now</b>', findHref)).toBe('<em>Run</em> &#x3C;b>now&#x3C;/b>');
  expect(blockMarkdown('# Loud\n\n<div>', findHref)).toBe('<p># Loud</p>\n<p>&#x3C;div></p>');
});

test("only the pack's pictures are shown, and no script is linked", () => {
  expect(inlineMarkdown('![x](cover.png)', findHref)).toContain('<img src="/club/pictures/1.png"');
  expect(inlineMarkdown('![x](https://example.org/x.png)', findHref)).toBe('x');
  expect(inlineMarkdown('[x](javascript:alert(1))', findHref)).toBe('x');
  expect(inlineMarkdown('[x](https://example.org/)', findHref)).toContain(
    'href="https://example.org/"',
  );
});
