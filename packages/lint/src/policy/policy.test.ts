import { builtInLibrary } from '@shamble/packs';
import { storeResults } from '@shamble/render';
import { expect, test } from 'vitest';
import { exampleMission, header } from '../checks/examples.ts';
import { createWorkspace } from '../workspace/workspace.ts';

const UNUSED = '\nflags: [power-on]';
const WAIVED = `${UNUSED}\nwaive: [{ code: unused-id, reason: For the sequel. }]`;

function workspaceWith(policy, files) {
  const all = {
    'club/shamble.yaml': `format: 1\nkind: collection\ntitle: Club\npolicy: { ${policy} }\n`,
    'club/p/pack.yaml': `${header('pack', 'p', 'P')}\nlicense: CC0\nauthors: [Ann]\n`,
    ...files,
  };
  return createWorkspace({ files: new Map(Object.entries(all)), builtIn: builtInLibrary });
}

function findings(policy, parts, files = {}, file = 'club/p/m.yaml') {
  const { diagnostics } = workspaceWith(policy, { ...files, [file]: exampleMission(parts) }).lint(
    file,
  );
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`);
}

test.each([
  ['severity: { unused-id: error }', { rest: UNUSED }, ['error unused-id']],
  ['severity: { unused-id: off }', { rest: UNUSED }, []],
  ['severity: { unknown-key: off }', { rest: 'colour: red' }, ['error unknown-key']],
  ['required: [license]', {}, []],
  [
    'required: [authors, survivors]',
    { rest: 'authors: []' },
    ['error required-key', 'error required-key'],
  ],
  ['waivable: [unused-id]', { rest: WAIVED }, []],
  ['waivable: []', { rest: WAIVED }, ['warning unused-id', 'warning stale-waiver']],
  [
    'required: [code]',
    { rest: 'waive: [{ code: required-key, reason: No. }]' },
    ['error required-key', 'warning stale-waiver'],
  ],
  ['boxes: [toxic-city-mall]', { uses: 'zombicide-1e' }, []],
  [
    'boxes: [toxic-city-mall]',
    { uses: 'prison-outbreak, toxic-city-mall' },
    ['error box-not-allowed'],
  ],
  ['requires: [code], required: [code]', {}, ['error required-key']],
])('under %s, a mission with %o draws %j', (policy, parts, expected) => {
  expect(findings(policy, parts)).toEqual(expected);
});

test('a policy governs its own folder alone', () => {
  expect(findings('required: [code]', {}, {}, 'clubhouse/m.yaml')).toEqual([]);
});

test('paths are ignored as git would', () => {
  const workspace = workspaceWith('ignore: [drafts/, "*.old.yaml", "!keep.old.yaml", /top]', {});
  const paths = [
    'p/drafts/a.yaml',
    'p/a.old.yaml',
    'top/a.yaml',
    'p/keep.old.yaml',
    'p/top/a.yaml',
  ];
  expect(paths.filter((path) => workspace.ignores(`club/${path}`))).toEqual(paths.slice(0, 3));
});

test('a recorded win rate must lie in the band of its difficulty, ends included', () => {
  const parts = { rest: 'difficulty: easy' };
  const { content, catalog } = workspaceWith('', { 'club/p/m.yaml': exampleMission(parts) }).lint(
    'club/p/m.yaml',
  );
  const study = {
    subject: { content, catalog, seating: {} },
    bot: 'reference',
    seed: '1',
    roundCap: 9,
  };
  const endings = { 'won:Out': { 5: 6 }, 'lost:Dead': { 5: 4 } };
  const grids = { endings, firstGames: endings, goals: {}, gauges: {}, deaths: {}, used: {} };
  const stored = storeResults(study, [{ decisions: 1, gained: 0, conceded: 0, ...grids }]);
  const under = (band, results = stored) =>
    findings(`win-rates: { easy: ${band} }`, parts, {
      'club/p/results/corner-shop.json': JSON.stringify(results),
    });

  expect(under('{ min: 60, max: 60 }')).toEqual([]);
  expect(under('{ min: 61 }')).toEqual(['error win-rate']);
  expect(under('{ max: 59 }')).toEqual(['error win-rate']);
  expect(under('{ min: 60 }', { ...stored, contentHash: 'old' })).toEqual(['warning win-rate']);
  expect(under('{ min: 60 }', { ...stored, tally: [null] })).toEqual(['warning win-rate']);
});

test('a colour without its quotes is explained', () => {
  const files = { 'shamble.yaml': 'format: 1\nkind: collection\ntitle: A\naccent: #a0241a\n' };
  const [{ message }] = workspaceWith('', files).lint('shamble.yaml').diagnostics;
  expect(message).toContain('write it in quotes: "#a0241a"');
});

test('a pack cannot set a policy of its own', () => {
  const own = { 'club/p/shamble.yaml': 'format: 1\nkind: collection\ntitle: Mine\n' };
  expect(findings('required: [code]', {}, own)).toEqual(['error required-key']);
});
