import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { editions, template } from '@shamble/packs/templates';
import { parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { insertItem, setValue } from '../edits/yaml-edits.ts';
import { goalRecipes, ingredientsOf, lackOf, ruleRecipes } from './recipes.ts';

const naming = { id: 'trial', title: 'Trial' };

function furnished(edition) {
  const door =
    edition === 'zombicide-1e' ? { at: 'B2', side: 'north' } : { at: 'E1', side: 'west' };
  let text = insertItem(template('mission', naming, edition), ['board', 'doors'], {
    id: 'gate',
    ...door,
  });
  text = insertItem(text, ['board', 'tokens'], {
    id: 'crate',
    at: 'A1',
    label: 'Crate',
    carry: 'freely',
  });
  return setValue(text, ['board', 'spawns', 0, 'id'], 'nest');
}

describe.each(editions)('in %s', (edition) => {
  const text = furnished(edition);
  const has = ingredientsOf(parseContent(text));
  const errorsOf = (yaml) =>
    lintText(yaml, { builtIn: builtInLibrary, quick: true }).diagnostics.filter(
      ({ severity }) => severity === 'error',
    );

  test.each(goalRecipes)('the goal $label is valid', (recipe) => {
    expect(errorsOf(setValue(text, ['goals'], [recipe.make(has)]))).toEqual([]);
  });

  test.each(ruleRecipes)('the rule $label is valid', (recipe) => {
    expect(errorsOf(insertItem(text, ['special-rules'], recipe.make(has)))).toEqual([]);
  });
});

test('a recipe says what the board lacks for it', () => {
  const has = ingredientsOf(parseContent(template('mission', naming, 'zombicide-2e')));
  const remote = ruleRecipes.find(({ label }) => label === 'Remote control');
  expect(lackOf(remote, has)).toBe('First put a door on the board.');
});
