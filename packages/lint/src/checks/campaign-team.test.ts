import { builtInLibrary } from '@shamble/packs';
import { expect, it } from 'vitest';
import { applyEdits } from '../edits.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { exampleMission, header } from './examples.ts';

const campaign = (lines) =>
  `${header('campaign', 'saga', 'Saga')}\n${lines}\nchapters: [{ mission: corner-shop }]\n`;

function lint(text, madeFor = '{ min: 1 }') {
  const files = new Map([
    ['pack.yaml', header('pack', 'fans', 'Fans')],
    ['shop.yaml', exampleMission({ rest: `survivors: ${madeFor}` })],
    ['saga.yaml', text],
  ]);
  return createWorkspace({ files, builtIn: builtInLibrary }).lint('saga.yaml').diagnostics;
}

it('a campaign that uses nothing is pointed to the pack of its missions', () => {
  const text = campaign('survivors: 4');
  const [{ severity, message, fix }] = lint(text);
  expect(severity).toBe('error');
  expect(message).toMatch(/team of 4, but its packs have no survivors\. .* add "zombicide-1e"/);
  expect(lint(applyEdits(text, fix.edits))).toEqual([]);
});

it('a team may have all six survivors of the first box, but no seventh', () => {
  expect(lint(campaign('uses: [zombicide-1e]\nsurvivors: 6'))).toEqual([]);
  expect(lint(campaign('uses: [zombicide-1e]\nsurvivors: 7'))).toMatchObject([
    { code: 'too-few-survivors', message: expect.stringContaining('have 6 survivors. Lower') },
  ]);
});

it.each([
  [2, ['at least 3 survivors']],
  [3, []],
  [4, []],
  [5, ['at most 4 survivors']],
])('a team of %i in a mission for 3 or 4', (size, limits) => {
  const found = lint(campaign(`uses: [zombicide-1e]\nsurvivors: ${size}`), '{ min: 3, max: 4 }');
  expect(found).toMatchObject(
    limits.map((limit) => ({ severity: 'warning', message: expect.stringContaining(limit) })),
  );
});
