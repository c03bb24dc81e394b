import type { Path } from '../read/problem.ts';
import type { Effect } from './effects.ts';

/** The lists of effects inside an effect, as they are written, each with its path from the effect. */
export function branchesOf(effect: Effect): [Path, Effect[] | undefined][] {
  if ('choose' in effect) {
    return effect.choose.options.map(({ then }, index) => [
      ['choose', 'options', index, 'then'],
      then,
    ]);
  }
  if ('roll' in effect)
    return effect.roll.map(({ then }, index) => [['roll', index, 'then'], then]);
  if ('check' in effect) {
    return [
      [['check', 'then'], effect.check.then],
      [['check', 'else'], effect.check.else],
    ];
  }
  if ('for-each-zone' in effect) return [[['for-each-zone', 'then'], effect['for-each-zone'].then]];
  if (!('for-each-survivor' in effect)) return [];
  return [[['for-each-survivor', 'then'], effect['for-each-survivor'].then]];
}
