import {
  type Effect,
  listOf,
  type Path,
  type Scenario,
  type TokenKind,
  type Tokens,
} from '@shamble/schema';
import { branchesOf } from '@shamble/schema/internal';

export interface PlacedEffect {
  effect: Effect;
  /** From the scenario. */
  path: Path;
}

/** Some effects and all those inside them, whichever branch they are in. */
export function flatten(effects: readonly Effect[] | undefined, path: Path): PlacedEffect[] {
  return (effects ?? []).flatMap((effect, index) => [
    { effect, path: [...path, index] },
    ...branchesOf(effect).flatMap(([steps, inner]) => flatten(inner, [...path, index, ...steps])),
  ]);
}

/** The effects of objective cards and notes. */
export function storyEffects({ board, notes }: Scenario): PlacedEffect[] {
  return [
    ...board.objectives.flatMap(({ then }, index) =>
      flatten(then, ['board', 'objectives', index, 'then']),
    ),
    ...notes.flatMap(({ then }, index) => flatten(then, ['notes', index, 'then'])),
  ];
}

export function effectsOf(scenario: Scenario): PlacedEffect[] {
  const ofRules = scenario['special-rules'].flatMap(({ then }, index) =>
    flatten(then, ['special-rules', index, 'then']),
  );
  return [...ofRules, ...storyEffects(scenario)];
}

export interface Named {
  id?: string | undefined;
  tags: readonly string[];
  shuffle?: string | undefined;
}

/** Whether a selector could ever pick a token. Where that depends on the game, it could. */
export function mayPick(selector: Tokens, kind: TokenKind, token: Named): boolean {
  if (typeof selector === 'object' && !Array.isArray(selector)) {
    return (selector.kind ?? kind) === kind && mayPick(selector.named ?? 'any', kind, token);
  }
  const names = ['all', 'any', 'event.token', token.id, token.shuffle, ...token.tags];
  return listOf(selector).some((name) => names.includes(name));
}

export type TokenVerb =
  'open' | 'close' | 'unlock' | 'lock' | 'start' | 'stop' | 'place' | 'remove';

/** The tokens that an effect acts on, if it is this one. */
export function tokensOf(effect: Effect, verb: TokenVerb): Tokens | undefined {
  if (verb === 'place') return 'place' in effect ? effect.place.tokens : undefined;
  const byVerb: Partial<Record<TokenVerb, unknown>> & Effect = effect;
  return byVerb[verb] as Tokens | undefined;
}

export function anyMay(
  effects: readonly PlacedEffect[],
  verb: TokenVerb,
  kind: TokenKind,
  token: Named,
): boolean {
  return effects.some(({ effect }) => {
    const selector = tokensOf(effect, verb);
    return selector !== undefined && mayPick(selector, kind, token);
  });
}

/** Whether an objective is ever where somebody could get it. */
export function canBeTaken(
  { board }: Scenario,
  objective: Scenario['board']['objectives'][number],
  effects: readonly PlacedEffect[],
): boolean {
  if (objective.at ?? objective.door ?? objective.switch ?? objective.shuffle) return true;
  const isInCatacombs = mayPick(board.catacombs?.objectives ?? [], 'objective', objective);
  return isInCatacombs || anyMay(effects, 'place', 'objective', objective);
}
