import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const sources = globSync('{packages,apps}/*/src/**/*.{ts,tsx,astro,css}', { cwd: ROOT })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => !/\.test\.ts$|\/generated\/|\/testing(\.ts$|\/)/.test(path));

/** The files that match a pattern, outside the places that may. */
function strays(pattern, allowed) {
  const matching = sources.filter((path) => pattern.test(readFileSync(join(ROOT, path), 'utf8')));
  // A pattern that matches nothing at all has gone stale.
  expect(matching.filter((path) => allowed.test(path))).not.toEqual([]);
  return matching.filter((path) => !allowed.test(path));
}

test.each([
  ['guillotine', /guillotin(?!e Games)/i],
  ['catacombs', /catacomb/i],
])('%s is named only in its own folders, and in the lists of features', (id, name) => {
  const lists = '/src/features/index\\.ts$|/zombicide/modules/index\\.ts$';
  expect(strays(name, new RegExp(`/(features|pariz)/${id}/|${lists}`))).toEqual([]);
});

test("only the engine's modules ask whether a module is on", () => {
  // The validator and the templates read a pack's modules to check or to write `uses`.
  const allowed = /\/zombicide\/modules\/|^packages\/(lint|packs)\//;
  expect(strays(/modules\.has\('/, allowed)).toEqual([]);
});

test("only the engine's modules ask whether a zombie has a trait", () => {
  expect(strays(/traits\??\.(includes|some)\(/, /\/zombicide\/modules\//)).toEqual([]);
});
