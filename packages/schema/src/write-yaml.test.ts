import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readYaml } from './read/read-yaml.ts';
import { blockLines, inlineYaml, writeYaml } from './write-yaml.ts';

test('short and flat values stand on one line, and lists of maps get a line for each', () => {
  const data = { id: 'a', uses: ['x', 'y1'], doors: [{ at: 'E2', keys: ['k'] }], none: undefined };
  expect(writeYaml(data)).toBe('id: a\nuses: [x, y1]\ndoors:\n  - { at: E2, keys: [k] }\n');
});

test('a layout overrules that', () => {
  const layout = (_, path) => (path.length === 1 ? path[0] === 'a' : undefined);
  expect(writeYaml({ a: [{ b: 1 }], c: [1] }, layout)).toBe('a: [{ b: 1 }]\nc:\n  - 1\n');
});

test('a comma needs quotes only inside brackets', () => {
  expect([inlineYaml('a, b'), inlineYaml('a, b', true)]).toEqual(['a, b', '"a, b"']);
});

test('a folded block wraps, and keeps its paragraphs', () => {
  const text = `${'word '.repeat(30)}end\nNext`;
  const lines = blockLines(text, '>', 40);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(60);
  expect(parse(`a: >-\n  ${lines.join('\n  ')}\n`).a).toBe(text);
});

test('any text comes back as it was, here and in YAML 1.1', async () => {
  const pieces = [...' \t\n\r#:,-"\'[]{}|>&*!%@\\\u00A0\u0085\u001B\u007F\u2028\uFEFF“é1a'];
  const words = ['yes', 'no', '~', 'null', '1e3', '0x1', '1:30', '2020-01-02', '---', '<<', '...'];
  const text = fc.string({ unit: fc.constantFrom(...pieces, ...words), maxLength: 5 });
  await fc.assert(
    fc.property(text, text, (one, other) => {
      const data = { a: one, b: [one, other], c: [{ d: other, e: [{ f: one }] }] };
      for (const written of [writeYaml(data), inlineYaml(data)]) {
        expect(readYaml(written)).toMatchObject({ source: { data }, problems: [] });
        expect(parse(written, { version: '1.1' })).toEqual(data);
      }
      expect(inlineYaml(one)).not.toContain('\n');
    }),
    { seed: 1, numRuns: 500 },
  );
});
