import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './lib/shell.mjs';

/** Variables, single quotes, globs and the tools that Windows lacks. */
const POSIX_ONLY = /(?:^|&& )(?:\w+=|(?:rm|cp|mv|mkdir|cat|sh|bash|export) )|[$'*;]/;

test.each(globSync(['package.json', '{apps,packages}/*/package.json'], { cwd: ROOT }))(
  'no script of %s needs a POSIX shell',
  (path) => {
    const { scripts = {} } = JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
    expect(Object.values(scripts).filter((script) => POSIX_ONLY.test(script))).toEqual([]);
  },
);
