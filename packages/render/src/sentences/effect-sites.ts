import { type Origin, writtenRulesOf } from '@shamble/engine';
import type { Effect, Scenario } from '@shamble/schema';

/** An effect, and whose it is. */
export interface EffectSite {
  readonly effect: Effect;
  readonly owner: Origin['owner'];
  readonly isCertain: boolean;
}

/** Whether an effect lies inside no choice, roll, check or repetition. */
export function isCertain({ path }: Origin): boolean {
  return path.filter((key) => key === 'then' || key === 'else').length === 1;
}

export function effectSitesOf(scenario: Scenario | undefined): EffectSite[] {
  return (scenario ? writtenRulesOf(scenario) : [])
    .filter(({ owner }) => owner.kind !== 'standing')
    .map((written) => ({
      effect: { [written.word]: written.argument } as Effect,
      owner: written.owner,
      isCertain: isCertain(written),
    }));
}
