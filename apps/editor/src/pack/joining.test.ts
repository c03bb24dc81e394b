import { importDeck } from '@shamble/convert';
import { createWorkspace } from '@shamble/lint';
import { builtInLibrary as library } from '@shamble/packs';
import { packTemplate, template } from '@shamble/packs/templates';
import { expect, test } from 'vitest';
import { loneFile } from '../draft/contents.ts';
import { joinPack } from './joining.ts';

const pack = packTemplate({ id: 'town', title: 'Town' }, 'zombicide-1e');
const joined = (...bundles) =>
  bundles.reduce((files, bundle) => joinPack(files, bundle, library).files, pack);
const addedTo = (files) => [...files.keys()].filter((path) => !pack.has(path));

function errorsOf(files) {
  const workspace = createWorkspace({ files, builtIn: library });
  return [...files.keys()]
    .filter((path) => path.endsWith('.yaml'))
    .flatMap((path) => workspace.lint(path, { quick: true }).diagnostics)
    .filter(({ severity }) => severity === 'error');
}

test('two pasted lists without a title are two working decks', () => {
  const { yaml } = importDeck('name,count,dice,accuracy,damage\nRake,2,1,4,1\n', {
    library,
    game: 'zombicide-1e',
  });
  const files = joined(loneFile('imported-deck.yaml', yaml), loneFile('imported-deck.yaml', yaml));
  expect(addedTo(files)).toEqual(['decks/imported-deck.yaml', 'decks/imported-deck-2.yaml']);
  expect(errorsOf(files)).toEqual([]);
});

test('a mission of the other edition joins, and a broken file joins as it is', () => {
  const mission = template('mission', { id: 'raid', title: 'Raid' }, 'zombicide-2e');
  expect(errorsOf(joined(loneFile('raid.yaml', mission)))).toEqual([]);
  expect(joined(loneFile('notes.yaml', 'kind: [\r\n')).get('notes.yaml')).toBe('kind: [\r\n');
});

test('another pack joins without its manifest, and pictures stay as they are', () => {
  const picture = new Uint8Array([137, 80]);
  const other = new Map([
    ...packTemplate({ id: 'port', title: 'Port' }, 'zombicide-1e'),
    ['art/a.png', picture],
  ]);
  const files = joined({ files: other, active: 'pack.yaml' });
  expect([files.get('pack.yaml'), files.get('art/a.png')]).toEqual([
    pack.get('pack.yaml'),
    picture,
  ]);
  expect(addedTo(files)).toContain('missions/first-night-2.yaml');
  expect(errorsOf(files)).toEqual([]);
});
