import type { Effect, Path, Scenario } from '@shamble/schema';
import { branchesOf } from '@shamble/schema/internal';

export interface PlacedEffect {
  effect: Effect;
  /** From the scenario. */
  path: Path;
}

/** Some effects and all those inside them, whichever branch they are in. */
export function effectsWithin(effects: readonly Effect[] | undefined, path: Path): PlacedEffect[] {
  return (effects ?? []).flatMap((effect, index) => [
    { effect, path: [...path, index] },
    ...branchesOf(effect).flatMap(([steps, inner]) =>
      effectsWithin(inner, [...path, index, ...steps]),
    ),
  ]);
}

/** The effects of objective cards and notes. */
export function storyEffects({ board, notes }: Scenario): PlacedEffect[] {
  return [
    ...board.objectives.flatMap(({ then }, index) =>
      effectsWithin(then, ['board', 'objectives', index, 'then']),
    ),
    ...notes.flatMap(({ then }, index) => effectsWithin(then, ['notes', index, 'then'])),
  ];
}

export function effectsOf(scenario: Scenario): PlacedEffect[] {
  const ofRules = scenario['special-rules'].flatMap(({ then }, index) =>
    effectsWithin(then, ['special-rules', index, 'then']),
  );
  return [...ofRules, ...storyEffects(scenario)];
}
