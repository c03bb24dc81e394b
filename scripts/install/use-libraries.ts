import assert from 'node:assert/strict';
import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { libraries } from '../lib/libraries.ts';
import { capture, type Place } from './capture.ts';

/** Valid both as JavaScript and as TypeScript. */
function program(): string {
  const entries = libraries().flatMap((library) => library.entries);
  return `${entries.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`).join('\n')}
import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { template } from '@shamble/packs/templates';

const text = template('mission', { id: 'night', title: 'Night' }).replace('minutes', 'minuets');
const { diagnostics } = lintText(text, { builtIn: builtInLibrary });
console.log(diagnostics.map(({ code }) => code).join());
// @ts-expect-error: it would compile if the types had decayed to any.
diagnostics.nonsense;
`;
}

export function useLibraries(place: Place): void {
  writeFileSync(join(place.cwd, 'use.js'), program());
  assert.equal(capture('node', ['use.js'], place), 'unknown-key\n');
}

export function checkTypes(cwd: string): void {
  writeFileSync(join(cwd, 'use.ts'), program());
  capture('tsc', ['use.ts', '--noEmit', '--strict', '--module', 'nodenext'], { cwd });
}

export function checkNoTestSupport(cwd: string): void {
  const files = globSync('node_modules/@shamble/*/dist/**', { cwd });
  assert.ok(files.length > 0, 'No library is installed');
  assert.deepEqual(
    files.filter((path) => /\btesting\b|\.test\.|\.yaml$/.test(path)),
    [],
  );
}
