import { join } from 'node:path';
import { template } from '@shamble/packs/templates';
import { ContentError } from '@shamble/schema';
import { expect, test, vi } from 'vitest';
import { loadContent } from './load.ts';
import { folderWith } from './testing/shamble.ts';

const DECK = template('deck', { id: 'shed', title: 'Shed' });

test('loads a file with its pack', () => {
  const folder = folderWith({
    'pack.yaml': 'format: 1\nkind: pack\nid: fans\ntitle: Fans\n',
    'decks/shed.yaml': DECK,
  });
  const { content, library } = loadContent(join(folder, 'decks/shed.yaml'), ['deck']);
  expect([content.id, library.has('fans'), library.has('zombicide-1e')]).toEqual([
    'shed',
    true,
    true,
  ]);
});

test('refuses another kind', () => {
  const path = join(folderWith({ 'shed.yaml': DECK }), 'shed.yaml');
  expect(() => loadContent(path, ['mission', 'setup'])).toThrow('takes mission or setup');
});

test("refuses a file with errors in the validator's words", () => {
  using stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const path = join(folderWith({ 'shed.yaml': DECK.replace('title', 'titel') }), 'shed.yaml');
  expect(() => loadContent(path, ['deck'])).toThrow(ContentError);
  expect(stderr.mock.calls[0][0]).toMatch(/shed\.yaml:4:1.*unknown-key/);
});

test('finds a built-in file by its id, and asks for the pack where several have it', () => {
  const { content, pack, path } = loadContent('m02-death-row', ['mission', 'setup']);
  expect([content.title, pack, path]).toEqual(['Death Row', 'toxic-city-mall', undefined]);
  expect(loadContent('zombi/standard', ['setup']).content.game).toBe('zombi');
  expect(() => loadContent('standard', ['setup'])).toThrow(/zombi\/standard/);
  expect(() => loadContent('m02-death-row', ['replay'])).toThrow(/no such file/);
});
