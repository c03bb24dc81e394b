import { builtInLibrary } from '@shamble/packs';
import { builtInSources } from '@shamble/packs/sources';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { checks, complete, createWorkspace, hover, lintText } from './index.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const SEED = Number(process.env.FUZZ_SEED ?? 6);
const settings = { numRuns: RUNS, seed: SEED, endOnFailure: true };
const TIMEOUT = RUNS * 100;

const samples = [
  ...checks.flatMap(({ failing, mended }) => [failing, mended]),
  ...[...builtInSources.values()].filter((text) => text.length < 5000),
];
const words = [...new Set(samples.join(' ').match(/[\w.-]+/g))];
const odd = [
  ...['__proto__', 'constructor', 'toString', 'null', '~', '-1', '0', '1e999', '.nan', '99999'],
  ...[
    '[]',
    '{}',
    '[[]]',
    '""',
    '&a x',
    '*a',
    '<<',
    '!!set',
    '? ',
    'ZZ999',
    'empty',
    '🧟',
    '\uD83E',
  ],
  ...[...'\t\r\n:,#[]{}"\'>|%@\\\0\u00A0“', '\n---\n', '\n  ', '\n- '],
];

const change = fc.record({
  at: fc.nat({ max: 100_000 }),
  how: fc.constantFrom('value', 'value', 'value', 'word', 'insert', 'drop-line', 'copy-line'),
  text: fc.oneof(fc.constantFrom(...words), fc.constantFrom(...odd)),
});
const PATTERNS = {
  value: /(?<=: |\[|, )[\w.-]+(?![\w:-])/g,
  word: /[\w.-]+/g,
  insert: /(?:)/g,
  'drop-line': /.*\n/g,
  'copy-line': /.*\n/g,
};

function mutate(text, { at, how, text: inserted }) {
  const places = [...text.matchAll(PATTERNS[how])];
  const { index = 0, 0: old = '' } = places[at % places.length] ?? {};
  const replacement = { 'drop-line': '', 'copy-line': old + old }[how] ?? inserted;
  return text.slice(0, index) + replacement + text.slice(index + old.length);
}

const damaged = fc
  .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 3 }))
  .map(([text, changes]) => changes.reduce(mutate, text));

function expectWellFormed({ text, content, diagnostics }) {
  const lines = text.split(/\r\n?|\n/);
  if (!content) expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(true);
  for (const { code, message, line, column, endLine, endColumn } of diagnostics) {
    expect(checks.some((check) => check.code === code)).toBe(true);
    expect(message).not.toMatch(/[\n\r]|\bundefined\b|\[object /);
    expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
    expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
    expect(endLine > line || endColumn >= column).toBe(true);
  }
}

it('reports on any damaged file, at places inside its text', { timeout: TIMEOUT }, async () => {
  const input = fc.oneof(
    { arbitrary: damaged, weight: 9 },
    { arbitrary: fc.uint8Array(), weight: 1 },
  );
  await fc.assert(
    fc.property(input, (text) => expectWellFormed(lintText(text, { builtIn: builtInLibrary }))),
    settings,
  );
});

it('fixes, completes and explains in a pack of damaged files', { timeout: TIMEOUT }, async () => {
  const manifest = 'format: 1\nkind: pack\nid: p\ntitle: P\nuses: [zombicide-1e]\n';
  const position = fc.record({
    line: fc.integer({ min: 1, max: 25 }),
    column: fc.nat({ max: 40 }),
  });
  const property = fc.property(damaged, damaged, position, (text, other, cursor) => {
    const files = new Map(
      Object.entries({ 'pack.yaml': manifest, 'a.yaml': other, 'b.yaml': text }),
    );
    const workspace = createWorkspace({ files, builtIn: builtInLibrary });
    complete(workspace, 'b.yaml', cursor, { keys: true });
    hover(workspace, 'b.yaml', cursor, { keys: true });
    files.set('b.yaml', workspace.fix('b.yaml').text);
    workspace.changed('b.yaml');
    expect(workspace.fix('b.yaml').fixed).toBe(0);
    expectWellFormed(workspace.lint('b.yaml', { expectOurs: true, quick: true }));
  });
  await fc.assert(property, { ...settings, numRuns: RUNS / 4 });
});
