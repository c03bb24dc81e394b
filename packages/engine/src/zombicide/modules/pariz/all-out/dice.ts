import type { Attack } from '../../../model/combat.ts';
import { type Module, refusal } from '../../../model/module.ts';

declare module '../../../model/combat.ts' {
  interface AttackChoice {
    /** Add the weapon's All-Out dice. */
    'all-out'?: true;
  }
}

const ONLY_ALL_OUT = refusal('all-out', 'That weapon attacks only by going All-Out.');

function goingAllOut(attack: Attack): Attack[] {
  const { weapon, choice, copies, fixedDice } = attack;
  const dice = (weapon['all-out'] ?? 0) * copies;
  if (dice === 0 || weapon.burns) return [];
  return [{ ...attack, choice: { ...choice, 'all-out': true }, fixedDice: fixedDice + dice }];
}

const kept = new WeakMap<readonly Attack[], readonly Attack[]>();

export const allOutDice: Module = {
  modifiers: {
    attacks(attacks) {
      const all = kept.get(attacks) ?? [...attacks, ...attacks.flatMap(goingAllOut)];
      kept.set(attacks, all);
      return all;
    },
  },
  bans: {
    // Bonus dice do not make such a weapon safe to use.
    attack: ({ attack: { weapon, choice } }) =>
      weapon.dice === 0 && weapon['all-out'] && !choice['all-out'] ? ONLY_ALL_OUT : undefined,
  },
};
