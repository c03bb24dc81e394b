import { type Effect, listOf, type Scenario, type TokenKind, type Tokens } from '@shamble/schema';
import { reservesOf } from '@shamble/schema/internal';
import type { PlacedEffect } from './effects.ts';

export interface NamedToken {
  id?: string | undefined;
  tags: readonly string[];
  shuffle?: string | undefined;
}

/** Whether a selector could ever pick a token. Where that depends on the game, it could. */
export function mayPick(selector: Tokens, kind: TokenKind, token: NamedToken): boolean {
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
  token: NamedToken,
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
  const waiting = reservesOf(board).flatMap(({ objectives }) => objectives);
  return (
    mayPick(waiting, 'objective', objective) || anyMay(effects, 'place', 'objective', objective)
  );
}
