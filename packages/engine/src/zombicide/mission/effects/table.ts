import type { Effect, WordName, WordTable } from '@shamble/schema';
import type { Errand } from '../errand.ts';

/** The handlers of some of the effect words. */
export type EffectTable<Name extends WordName<Effect>> = Pick<
  WordTable<Effect, Errand, void>,
  Name
>;

/** The rule that everything a mission's own rules do is filed under. */
export const SPECIAL = 'special-rules';
