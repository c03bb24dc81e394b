import { effectWords } from '@shamble/schema';
import { expect, test } from 'vitest';
import { referencePages } from './reference.ts';

const pageAt = (path) => referencePages.find((page) => page.path === path);
const keyOf = (path, anchor, name) =>
  pageAt(path)
    .sections.find((section) => section.anchor === anchor)
    .keys.find((key) => key.name === name);

test('a key has its help, its values and whether it is required', () => {
  expect(keyOf('mission', 'board-doors', 'side')).toMatchObject({
    required: true,
    value: '`north`, `east`, `south` or `west`',
  });
  expect(keyOf('campaign', 'keys', 'survivors')).toEqual({
    name: 'survivors',
    required: false,
    help: 'The size of the team. By default, `6`.',
    value: 'a whole number from 1 to 12',
  });
});

test('a shared map is described once', () => {
  expect(keyOf('example', 'position', 'board').value).toContain('(/reference/mission/#board)');
});

test('every word has a section', () => {
  const words = pageAt('words/effect').sections.filter(({ sample }) => sample);
  expect(words.map(({ anchor }) => anchor)).toEqual(Object.keys(effectWords));
});

test('no page has an anchor twice', () => {
  for (const { path, sections } of referencePages) {
    expect(new Set(sections.map(({ anchor }) => anchor)).size, path).toBe(sections.length);
  }
});
