import { expect, test } from 'vitest';
import { element } from './element.ts';

test('text and values stay text', () => {
  expect(element('text', { 'data-name': '"><a' }, '</text> & co').xml).toBe(
    '<text data-name="&quot;&gt;&lt;a">&lt;/text&gt; &amp; co</text>',
  );
});

test('characters that XML cannot hold are replaced, and emoji are kept', () => {
  expect(element('t', {}, 'a\u0000b\uD800c🧟').xml).toBe('<t>a\uFFFDb\uFFFDc🧟</t>');
});

test('lists nest, numbers are rounded and absent things are left out', () => {
  const group = element('g', { x: 1 / 3, y: undefined }, [element('a'), [false, 0]], undefined);
  expect(group.xml).toBe('<g x="0.33"><a/>0</g>');
});
