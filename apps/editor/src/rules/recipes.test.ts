import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { editions, template } from '@shamble/packs/templates';
import { parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { insertItem, setValue } from '../edits/yaml-edits.ts';
import { goalRecipes, ingredientsOf, lackOf, ruleRecipes, withRecipe } from './recipes.ts';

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
  text = insertItem(text, ['board', 'companions'], { id: 'nurse', name: 'Nurse', at: 'A1' });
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
    expect(errorsOf(withRecipe(text, 'special-rules', recipe, has))).toEqual([]);
  });

  test('each countdown has a timer of its own, and a rule for its end', () => {
    const recipe = ruleRecipes.find(({ label }) => label === 'A countdown');
    const add = (to) => withRecipe(to, 'special-rules', recipe, ingredientsOf(parseContent(to)));
    const mission = parseContent(add(add(text)));
    expect(mission.timers).toEqual({ 'countdown-1': 5, 'countdown-2': 5 });
    expect(mission['special-rules'].slice(-2)).toMatchObject([
      { then: [{ 'start-timer': 'countdown-2' }] },
      { when: { 'timer-ended': 'countdown-2' } },
    ]);
  });
});

test('a recipe says what the board lacks for it', () => {
  const has = ingredientsOf(parseContent(template('mission', naming, 'zombicide-2e')));
  const remote = ruleRecipes.find(({ label }) => label === 'Remote control');
  expect(lackOf(remote, has)).toBe('First put a door on the board.');
});
