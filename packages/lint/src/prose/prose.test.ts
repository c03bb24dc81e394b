import { builtInLibrary } from '@shamble/packs';
import { readRulesPage } from '@shamble/render/markdown';
import { expect, test } from 'vitest';
import { exampleMission, header } from '../checks/examples.ts';
import { createWorkspace } from '../workspace/workspace.ts';

const FILES = {
  'club/pack.yaml': `${header('pack', 'club', 'Club')}\nuses: [zombicide-1e]\n`,
  'club/rules/House Rules.md': '# House rules\n\n## Épées & co\n\n## Looting [#loot]\n',
  'club/cover.png': '',
  'club/README.md': '',
  'other/pack.yaml': header('pack', 'other', 'Other'),
  'other/secret.png': '',
};
const PAGE = 'club/rules/House Rules.md';

function lint(file, text) {
  const files = new Map(Object.entries({ ...FILES, [file]: text }));
  return createWorkspace({ files, builtIn: builtInLibrary }).lint(file);
}

const withStory = (story) =>
  lint('club/missions/m.yaml', exampleMission({ rest: `story: "${story}"` }));

test.each([
  ['[a](../rules/House%20Rules.md#loot)', PAGE, 'loot'],
  ['[a](<rules/House Rules.md>)', PAGE, ''],
  ['[a](#épées--co)', PAGE, 'épées--co'],
  ['[a](/rules/club/house-rules/#loot)', PAGE, 'loot'],
  ['[a][b]\\n\\n[b]: #house-rules', PAGE, ''],
  ['![a](cover.png)', 'club/cover.png', ''],
  ['[a](m.yaml)', 'club/missions/m.yaml', ''],
])('%s leads to its file', (story, file, anchor) => {
  const { links, diagnostics } = withStory(story);
  expect(diagnostics).toEqual([]);
  expect(links.map(({ destination }) => destination)).toEqual([{ to: 'file', file, anchor }]);
});

test.each([
  ['[a](#lot)', 'Did you mean "#loot"?'],
  ['[a](/rules/x/)', 'There is no pack "x"'],
  ['[a](/rules/club/home/)', 'has no such page'],
  ['[a](../README.md)', 'are published'],
  ['[a](javascript:void)', 'A web address starts with'],
  ['![a](back.png)', 'no such file'],
  ['![a](https://example.org/a.png)', 'a file of the pack'],
  ['![a](../../other/secret.png)', 'a file of the pack'],
])('%s is reported where it stands', (story, reason) => {
  const { diagnostics, text } = withStory(story);
  expect(diagnostics).toMatchObject([
    { code: 'dead-link', message: expect.stringContaining(reason) },
  ]);
  const [{ line, column, endColumn }] = diagnostics;
  expect(story).toContain(`(${text.split('\n')[line - 1].slice(column - 1, endColumn - 1)})`);
});

test.each([
  ['::cards{deck=nothing}', 'No pack in use has the deck "nothing"'],
  ['::example', 'Write this directive as "::example{id=ID}"'],
  ['::cards{onclick=alert}', 'Write this directive as'],
  ['::constructor', 'Unknown directive'],
  ['See [this](#nothing).', 'leads nowhere'],
])('a page with %s is reported on its line', (markdown, message) => {
  const { diagnostics } = lint('club/rules/a.md', `---\r\ntitle: A\r\n---\r\n\r\n${markdown}\r\n`);
  expect(diagnostics).toMatchObject([{ line: 5, message: expect.stringContaining(message) }]);
});

test('a page that will not be published says so', () => {
  expect(lint('club/rules/a.mdx', '{run()}').diagnostics).toMatchObject([{ code: 'bad-page' }]);
  expect(lint('club/rules/house-rules.md', '').diagnostics[0].message).toContain('same address');
});

test('a title comes from the header, the first heading or the name', () => {
  const titleOf = (text) => readRulesPage('rules/night-fights.md', text).title;
  expect(['---\ntitle: A\n---\n# B', '# B', 'Text'].map(titleOf)).toEqual([
    'A',
    'B',
    'Night fights',
  ]);
  expect(readRulesPage('rules/README.md', '').name).toBe('index');
});

test('HTML and a colon in a sentence stay text', () => {
  const text = '<script>alert(1)</script> Goal:escape {1 + 1}';
  expect(readRulesPage('rules/a.md', text).body.children).toMatchObject([
    { type: 'paragraph', children: [{ type: 'text', value: text }] },
  ]);
});
