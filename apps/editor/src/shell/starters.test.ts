import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { editions } from '@shamble/packs/templates';
import { describe, expect, test } from 'vitest';
import { starters } from './starters.ts';

describe.each(editions)('in %s', (edition) => {
  test.each(starters)('$title is valid, but for what is left to the author', ({ title, text }) => {
    const naming = { id: 'trial', title: 'No: "1"' };
    const { content, diagnostics } = lintText(text(naming, edition), {
      builtIn: builtInLibrary,
      quick: true,
    });
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    expect(content).toMatchObject(naming);
    expect(errors.length > 0, JSON.stringify(errors)).toBe(title === 'Empty board');
  });
});
