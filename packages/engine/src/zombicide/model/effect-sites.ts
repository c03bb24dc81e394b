import type { Effect, Scenario } from '@shamble/schema';
import { branchesOf } from '@shamble/schema/internal';

/** An effect, and the rule, objective or note that holds it. */
export interface EffectSite {
  readonly effect: Effect;
  readonly holder: 'rule' | 'objective' | 'note';
  /** The holder's place in its list. */
  readonly index: number;
  /** It lies inside no choice, roll, check or repetition. */
  readonly isCertain: boolean;
}

/** Every effect of a scenario, those inside others included. */
export function effectSitesOf(scenario: Scenario): EffectSite[] {
  const sites = (
    effects: readonly Effect[] | undefined,
    where: Omit<EffectSite, 'effect'>,
  ): EffectSite[] =>
    (effects ?? []).flatMap((effect) => [
      { ...where, effect },
      ...branchesOf(effect).flatMap(([, inner]) => sites(inner, { ...where, isCertain: false })),
    ]);
  const holders = [
    ['rule', scenario['special-rules']],
    ['objective', scenario.board.objectives],
    ['note', scenario.notes],
  ] as const;
  return holders.flatMap(([holder, list]) =>
    list.flatMap(({ then }, index) => sites(then, { holder, index, isCertain: true })),
  );
}
