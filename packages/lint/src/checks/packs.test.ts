import { builtInLibrary } from '@shamble/packs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../edits.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { exampleMission, header } from './examples.ts';

const open = (files) =>
  createWorkspace({ files: new Map(Object.entries(files)), builtIn: builtInLibrary });
const lint = (files, file) => open(files).lint(file, { quick: true }).diagnostics;
const manifest = (rest, id = 'fans') => `${header('pack', id, 'A pack')}\n${rest}\n`;
const campaign = (rest) =>
  `${header('campaign', 'saga', 'Saga')}\n${rest}\nchapters: [{ mission: corner-shop }]\n`;

describe('both editions', () => {
  it.each([
    ['uses: [pariz]', '"pariz", under "uses" in pack.yaml. Keep the packs of one, or move "uses"'],
    [
      'modules: [second-edition]',
      '"second-edition", under "modules" in pack.yaml. Keep the packs of one.',
    ],
  ])('are traced to the file and to a pack.yaml with %s', (line, second) => {
    const files = { 'fans/pack.yaml': manifest(line), 'fans/old.yaml': exampleMission() };
    const [found, ...others] = lint(files, 'fans/old.yaml');
    expect(found.message).toContain(
      `The first comes from "zombicide-1e", under "uses" here; the second from ${second}`,
    );
    expect([found.related, others]).toMatchObject([[{ file: 'fans/pack.yaml', line: 5 }], []]);
  });

  it('are traced to the packs that build on them', () => {
    const files = { 'pack.yaml': manifest('uses: [pariz, toxic-city-mall]') };
    expect(lint(files, 'pack.yaml')[0].message).toContain(
      'The first comes from "toxic-city-mall", under "uses" here; the second from "pariz", under "uses" here. Keep the packs of one.',
    );
  });

  it('are found between a campaign and its mission', () => {
    const files = {
      'pack.yaml': manifest(''),
      'shop.yaml': exampleMission(),
      'saga.yaml': campaign('uses: [zombicide-2e]'),
    };
    expect(lint(files, 'saga.yaml')).toMatchObject([
      {
        code: 'unclear-edition',
        path: ['chapters', 0, 'mission'],
        message: expect.stringMatching(/^"corner-shop" uses "zombicide-1e", .* has "zombicide-2e"/),
      },
    ]);
  });
});

describe('a word of campaigns', () => {
  const mission = exampleMission({
    rest: 'special-rules: [{ title: A, when: { start-of: game }, times: once, then: [{ give-cxp: { to: all, amount: 1 } }] }]',
  });
  const neighbour = { 'other/pack.yaml': manifest('modules: [campaign]', 'other') };

  it.each([
    ['', 'Add "modules: [campaign]" to pack.yaml.'],
    ['modules: [rubble]', 'Add "campaign" to "modules" in pack.yaml.'],
    ['modules:\n  - rubble', 'Add "campaign" to "modules" in pack.yaml.'],
  ])('is turned on in a pack.yaml with %j, whatever lies beside it', (lines, advice) => {
    const files = { ...neighbour, 'fans/pack.yaml': manifest(lines), 'fans/shop.yaml': mission };
    const [{ message, fix }] = lint(files, 'fans/shop.yaml');
    expect(message).toBe(
      `"give-cxp" needs the "campaign" rules, which no pack in use turns on. ${advice}`,
    );
    expect(open(files).fix('fans/shop.yaml').fixed).toBe(0);
    const mended = { ...files, [fix.file]: applyEdits(files[fix.file], fix.edits) };
    expect([...lint(mended, 'fans/pack.yaml'), ...lint(mended, 'fans/shop.yaml')]).toEqual([]);
  });

  it('needs a pack around a lone file', () => {
    const [{ message, fix }] = lint({ ...neighbour, 'shop.yaml': mission }, 'shop.yaml');
    expect([message, fix]).toEqual([expect.stringContaining('put the file in it'), undefined]);
  });
});

it('never advises a neighbour for rules that it has only turned on', () => {
  const files = {
    'other/pack.yaml': manifest('modules: [ko]', 'other'),
    'shop.yaml': exampleMission({ rest: 'modes: [ko]' }),
  };
  expect(lint(files, 'shop.yaml')[0].message).toMatch(/No box of this edition has them\.$/);
});
