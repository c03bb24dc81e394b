import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { idFor, template, templateKinds, titleFor } from '@shamble/packs/templates';
import { expect, test } from 'vitest';

test.each(templateKinds)('the %s template has no finding of any severity', (kind) => {
  const text = template(kind, { id: 'first', title: 'First' });
  expect(lintText(text, { builtIn: builtInLibrary }).diagnostics).toEqual([]);
});

test.each(['No', '1984', 'null', 'Run: #1 "now"', 'a\nkind: deck', '🧟'])(
  'the title %j stays text',
  (title) => {
    const text = template('deck', { id: 'true', title });
    expect(lintText(text, { builtIn: builtInLibrary }).content).toMatchObject({
      id: 'true',
      title,
    });
  },
);

test('a name gives an id and a title', () => {
  expect([idFor('Été à PariZ!'), idFor('僵尸')]).toEqual(['ete-a-pariz', undefined]);
  expect(titleFor('été_à-pariZ')).toBe('Été À PariZ');
});
