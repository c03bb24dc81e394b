import { readdirSync, readFileSync } from 'node:fs';
import { builtInLibrary } from '@shamble/packs';
import { expect, it } from 'vitest';
import { lintText } from './index.ts';

// The engine's tests play these missions, but may not import the validator.
const folder = new URL('../../engine/src/zombicide/mission/designs/', import.meta.url);

it.each(readdirSync(folder))('finds no error in the design %s', (path) => {
  const text = readFileSync(new URL(path, folder), 'utf8');
  const { diagnostics } = lintText(text, { builtIn: builtInLibrary, path });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});
