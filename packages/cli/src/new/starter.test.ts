import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import {
  editions,
  idFor,
  template,
  templateGames,
  templateKinds,
  titleFor,
} from '@shamble/packs/templates';
import { expect, test } from 'vitest';
import { writeFiles } from '../files/write.ts';
import { folderWith } from '../testing/shamble.ts';
import { allFindings } from '../validate/run.ts';
import { validate } from '../validate/validate.ts';
import { starterFiles } from './starter.ts';

test.each(templateKinds)('the %s template has no finding of any severity', (kind) => {
  const text = template(kind, { id: 'first', title: 'First' });
  expect(lintText(text, { builtIn: builtInLibrary }).diagnostics).toEqual([]);
});

test.each(['No', '1984', 'null', 'Run: #1 "now"', 'a\nkind: deck', '🧟'])(
  'the title %j stays text',
  (title) => {
    const text = template('deck', { id: 'true', title });
    expect(lintText(text, { builtIn: builtInLibrary }).content).toMatchObject({
      id: 'true',
      title,
    });
  },
);

test('a name gives an id and a title', () => {
  expect([idFor('Été à PariZ!'), idFor('僵尸')]).toEqual(['ete-a-pariz', undefined]);
  expect(titleFor('été_à-pariZ')).toBe('Été À PariZ');
});

test.each(editions)('a new mission follows the edition of its pack: %s', async (game) => {
  const pack = join(folderWith(), 'fans');
  writeFiles(starterFiles('pack', pack, { game }));
  const files = starterFiles('mission', join(pack, 'missions'), { title: 'Last Bus' });
  expect(files.get(join(pack, 'missions/last-bus.yaml'))).toContain(`uses: [${game}]`);
  writeFiles(files);
  const run = await validate([pack], {});
  expect([run.files.length, allFindings(run)]).toEqual([3, []]);
});

test('a new pack never takes the id of a built-in one', () => {
  expect(starterFiles('pack', 'pariz', {}).get(join('pariz', 'pack.yaml'))).toContain(
    'id: my-pariz',
  );
});

test.each(templateGames)('a new pack and one more deck draw no finding: %s', async (game) => {
  const pack = join(folderWith(), 'fans');
  writeFiles(starterFiles('pack', pack, { game }));
  expect(allFindings(await validate([pack], {}))).toEqual([]);
  const [deck] = starterFiles('deck', join(pack, 'more'), {}).values();
  expect(deck).toContain(`uses: [${game}]`);
});

test.each(editions)('a new campaign joins the missions of its pack: %s', async (game) => {
  const pack = join(folderWith(), 'fans');
  writeFiles(starterFiles('pack', pack, { game }));
  writeFiles(starterFiles('mission', join(pack, 'missions/last-bus'), {}));
  const files = starterFiles('campaign', join(pack, 'campaign'), {});
  expect([...files.values()][0].match(/(?<=mission: ).*/g)).toEqual(['first-night', 'last-bus']);
  writeFiles(files);
  expect(allFindings(await validate([pack], {}))).toEqual([]);
});

test.each(editions)('a campaign outside a pack draws no finding: %s', (game) => {
  const text = template('campaign', { id: 'saga', title: 'Saga' }, game);
  expect(lintText(text, { builtIn: builtInLibrary }).diagnostics).toEqual([]);
});

test('a card game has no missions', () => {
  expect(() => starterFiles('mission', 'night', { game: 'zombi' })).toThrow('start a deck');
});

test.each(templateKinds)('a %s of another edition than its pack is refused', (kind) => {
  const pack = join(folderWith(), 'fans');
  writeFiles(starterFiles('pack', pack, { game: 'zombicide-2e' }));
  expect(() => starterFiles(kind, join(pack, 'old'), { game: 'zombicide-1e' })).toThrow(
    /pack\.yaml .* zombicide-2e, .* zombicide-1e\. Leave out --game/,
  );
});

test('a pack whose pack.yaml names no edition takes files of both', async () => {
  const pack = join(folderWith(), 'fans');
  writeFiles(starterFiles('pack', pack, { game: 'zombicide-2e' }));
  writeFileSync(join(pack, 'pack.yaml'), 'format: 1\nkind: pack\nid: fans\ntitle: Fans\n');
  writeFiles(starterFiles('mission', join(pack, 'old'), { game: 'zombicide-1e' }));
  expect(allFindings(await validate([pack], {}))).toEqual([]);
});

test('a new Zombicide pack adds no cards to its missions', () => {
  const texts = [...starterFiles('pack', 'fans', {}).values()];
  expect(texts.filter((text) => /^kind: deck/m.test(text))).toEqual([]);
});
