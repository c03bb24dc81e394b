import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packFolders } from './folders.ts';
import { readPacks } from './read-packs.ts';

const manifest = (id) => `format: 1\nkind: pack\nid: ${id}\ntitle: A pack\n`;
const DECK =
  'format: 1\nkind: deck\nid: fates\ntitle: Fates\ntype: plain\ncards:\n  - name: Luck\n';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'shamble-packs-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

const read = (root, ...outside) =>
  readPacks(
    packFolders(
      join(root, 'content'),
      outside.map((folder) => join(root, folder)),
    ),
  );

test('packs come from content, from community and from outside', () => {
  const root = folderWith({
    'content/core/pack.yaml': manifest('core'),
    'content/community/README.md': 'Put packs here.',
    'content/community/fans/pack.yaml': manifest('fans'),
    'content/community/fans/decks/fates.yml': DECK,
    'content/community/fans/compose.yaml': 'services:\n  web: {}\n',
    'one/pack.yaml': manifest('one'),
    'many/two/pack.yaml': manifest('two'),
  });
  const packs = read(root, 'one', 'many');
  expect(packs.map(({ manifest, builtIn }) => [manifest.id, builtIn])).toEqual([
    ['core', true],
    ['fans', false],
    ['one', false],
    ['two', false],
  ]);
  expect(packs[1].texts).toEqual({ 'pack.yaml': manifest('fans'), 'decks/fates.yml': DECK });
});

test("every invalid file is reported, in the validator's words", () => {
  const root = folderWith({
    'content/community/fans/pack.yaml': manifest('fans'),
    'content/community/fans/a.yaml': DECK.replace('title', 'titel'),
    'content/community/fans/b.yaml': `${DECK.replace('fates', 'other')}uses: [nowhere]\n`,
  });
  expect(() => read(root)).toThrow(
    /a\.yaml:4:1 .*Did you mean "title".*\[unknown-key\]\n.*b\.yaml:8:8 .*nowhere/,
  );
});

test("a pack cannot take another's id, or go without a manifest", () => {
  const root = folderWith({
    'content/core/pack.yaml': manifest('core'),
    'content/community/copy/pack.yaml': manifest('core'),
    'content/community/loose/fates.yaml': DECK,
  });
  expect(() => read(root)).toThrow(/copy has the id "core", which .* has taken/);
  expect(() => read(root)).toThrow(/loose has no pack\.yaml/);
});

test('a setting that names no pack is refused', () => {
  expect(() => read(folderWith({}), 'missing')).toThrow(/SHAMBLE_PACKS names .*missing/);
});

test('a link out of the pack is not followed', () => {
  const root = folderWith({ 'fans/pack.yaml': manifest('fans'), 'private/fates.yaml': DECK });
  symlinkSync(join(root, 'private'), join(root, 'fans/decks'));
  symlinkSync(join(root, 'private/fates.yaml'), join(root, 'fans/fates.yaml'));
  expect(read(root, 'fans')[0].files).toEqual([]);
});
