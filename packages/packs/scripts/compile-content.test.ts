import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compileContent } from './compile-content.ts';
import { indexRules } from './index-rules.ts';

const pack = (id) => `format: 1\nkind: pack\nid: ${id}\ntitle: A pack\n`;
const DECK = 'format: 1\nkind: deck\nid: d\ntitle: D\ntype: plain\ncards: [{ name: Spade }]\n';

function compile(files) {
  const content = mkdtempSync(join(tmpdir(), 'shamble-content-'));
  onTestFinished(() => rmSync(content, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(content, path)), { recursive: true });
    writeFileSync(join(content, path), text);
  }
  return compileContent(content);
}

test('leaves out and reports what is invalid, and keeps the rest', () => {
  const { packs, sources, problems } = compile({
    'one/pack.yaml': pack('one'),
    'one/decks/good.yaml': DECK,
    'one/decks/bad.yaml': DECK.replace('title', 'titel'),
    'two/pack.yaml': pack('other'),
    'community/fans/pack.yaml': pack('fans'),
  });
  expect(packs.map(({ manifest }) => manifest.id)).toEqual(['one']);
  expect(packs[0].files.map(({ path }) => path)).toEqual(['decks/good.yaml']);
  expect(sources['one/decks/good.yaml']).toBe(DECK);
  expect(problems).toEqual([
    expect.stringContaining('content/one/decks/bad.yaml:4:1'),
    'content/two needs a valid pack.yaml with "id: two".',
  ]);
});

test('indexes headings and skills, and reports an id used twice', () => {
  const pages = new Map([
    ['rules/actions.mdx', '## Moving [#move]\r\n```\n## Not one [#code]\n```\n'],
    ['rules/skills.mdx', '### Moving again [#move]\n<SkillList />\n'],
  ]);
  expect(indexRules(pages, [{ id: 'lucky', name: 'Lucky' }])).toEqual({
    rules: {
      move: { page: 'actions', title: 'Moving' },
      'skill-lucky': { page: 'skills', title: 'Lucky' },
    },
    problems: ['rules/skills.mdx: the rule id "move" is on the page "actions" too.'],
  });
});
