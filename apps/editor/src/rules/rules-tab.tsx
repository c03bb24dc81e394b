import { goalSentence, namesIn, ruleSentence } from '@shamble/render';
import { isEnforced, type Scenario } from '@shamble/schema';
import { ArrowDown, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { board } from '../board/board-state.ts';
import { edit, select, selection } from '../document/editing.ts';
import { removeValue, swapWithNext } from '../edits/yaml-edits.ts';
import { FormFor } from '../forms/form.tsx';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Choice, closeDialog, Dialog, openDialog } from '../ui/dialog.tsx';
import { StaleNote } from '../ui/stale-note.tsx';
import {
  goalRecipes,
  ingredientsOf,
  lackOf,
  type Recipe,
  ruleRecipes,
  withRecipe,
} from './recipes.ts';

interface ListProps<T> {
  readonly list: 'goals' | 'special-rules';
  readonly title: string;
  readonly noun: string;
  readonly hint: string;
  readonly scenario: Scenario;
  readonly items: readonly T[];
  readonly recipes: readonly Recipe<T>[];
  readonly sentence: (item: T) => string;
  readonly heading?: (item: T) => ComponentChildren;
}

function RecipeDialog<T>({ list, noun, scenario, items, recipes, sentence }: ListProps<T>): VNode {
  const has = ingredientsOf(scenario);
  const add = (recipe: Recipe<T>): void => {
    closeDialog();
    edit((text) => withRecipe(text, list, recipe, has), [list, items.length]);
  };
  return (
    <Dialog title={`Add a ${noun}`}>
      <p class="hint">Pick the nearest one. You can then change every part of it.</p>
      <div class="choices">
        {recipes.map((recipe) => {
          const lack = lackOf(recipe, has);
          return (
            <Choice
              key={recipe.label}
              title={recipe.label}
              detail={lack ?? sentence(recipe.make(has))}
              disabled={lack !== undefined}
              onClick={() => add(recipe)}
            />
          );
        })}
      </div>
    </Dialog>
  );
}

function SentenceList<T>(props: ListProps<T>): VNode {
  const { list, title, noun, hint, items, sentence, heading } = props;
  const [selectedList, selectedIndex] = selection.value.path;
  return (
    <section aria-label={title}>
      <header class="panel-head">
        <h2>{title}</h2>
        <Button icon={Plus} onClick={() => openDialog(<RecipeDialog {...props} />)}>
          Add a {noun}
        </Button>
      </header>
      <p class="hint">{items.length > 0 ? hint : 'None yet.'}</p>
      <ol class="sentences">
        {items.map((item, index) => {
          const isOpen = selectedList === list && selectedIndex === index;
          return (
            <li key={index}>
              <div class="sentence">
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => select(isOpen ? [] : [list, index])}
                >
                  {heading?.(item)} {sentence(item)}
                </button>
                {index < items.length - 1 && (
                  <IconButton
                    icon={ArrowDown}
                    label="Move down"
                    onClick={() => edit((text) => swapWithNext(text, [list], index), [])}
                  />
                )}
                <IconButton
                  icon={Trash2}
                  label={`Remove this ${noun}`}
                  onClick={() => edit((text) => removeValue(text, [list, index]), [])}
                />
              </div>
              {isOpen && <FormFor path={[list, index]} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function RulesTab(): VNode {
  const { latest, stale } = board.value;
  if (!latest)
    return <p class="empty">The rules appear once the problems in the text are mended.</p>;
  const { scenario, catalog } = latest;
  const names = namesIn(catalog, scenario);
  return (
    <div class="sheet">
      {stale && <StaleNote what="wording" />}
      <SentenceList
        list="goals"
        title="Goals"
        noun="goal"
        hint="The survivors win when they have reached all of these. Click one to change it."
        scenario={scenario}
        items={scenario.goals}
        recipes={goalRecipes}
        sentence={(goal) => goalSentence(goal, names)}
      />
      <SentenceList
        list="special-rules"
        title="Special rules"
        noun="rule"
        hint="These are the sentences that the mission sheet prints. Click one to change it."
        scenario={scenario}
        items={scenario['special-rules']}
        recipes={ruleRecipes}
        sentence={(rule) => ruleSentence(rule, names)}
        heading={(rule) => (
          <strong>
            {rule.title} {!isEnforced(rule) && <span class="tag">Not enforced</span>}
          </strong>
        )}
      />
    </div>
  );
}
