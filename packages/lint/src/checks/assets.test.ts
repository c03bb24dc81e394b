import { builtInLibrary } from '@shamble/packs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../workspace/workspace.ts';
import { exampleMission, header } from './examples.ts';

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);
const PACK = {
  'pack.yaml': header('pack', 'mine', 'Mine'),
  'pictures/Shop.png': DOT,
  'missions/near.png': DOT,
  'cut.png': DOT.subarray(0, 50),
};

function findings(rest, others = PACK) {
  const files = new Map(Object.entries({ ...others, 'missions/m.yaml': exampleMission({ rest }) }));
  const { diagnostics } = createWorkspace({ files, builtIn: builtInLibrary }).lint(
    'missions/m.yaml',
    { quick: true },
  );
  return diagnostics.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

test.each(['pictures/Shop.png', 'near.png', 'missions/near.png', 'pictures\\Shop.png'])(
  '%s is found',
  (path) => {
    expect(findings(`picture: ${path}`)).toBe('');
  },
);

test.each([
  ['picture: shop.png', /^error: .*no picture "shop.png". Did you mean "pictures\/Shop.png"/],
  ['picture: cut.png', /^error: .*damaged or cut off/],
  ['picture: ../cut.png', /^error: .*inside the pack/],
  ['picture: https://example.org/a.png', /^error: .*inside the pack/],
  ['story: "![](cut.png)"', /^error: .*damaged or cut off/],
  ['cards: [{ id: oar, name: Oar, picture: oar.png }]', /^error: .*no picture "oar.png"/],
  ['font: near.png', /^error: .*not one TrueType/],
])('%s is an error', (line, message) => {
  expect(findings(line)).toMatch(message);
});

test('a file outside any pack is told to make one', () => {
  expect(findings('picture: near.png', { 'missions/near.png': DOT })).toMatch(/lies in none/);
});
