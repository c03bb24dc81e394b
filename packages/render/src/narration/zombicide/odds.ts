import { type Attack, hitsOn } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import { percent } from '../../sentences/percent.ts';

const SIDES = 6;

/** An attack's dice, and its chance of at least one hit before any re-roll. */
export function oddsText(attack: Attack): string {
  if (attack.weapon.burns) return 'burns everything there';
  const dice = attack.dice + attack.fixedDice;
  const least = hitsOn(attack);
  const miss = Math.min(1, (least - 1) / SIDES);
  const chance = percent(1 - miss ** dice, { decimals: 0 });
  return `${counted(dice, 'die', 'dice')} at ${least}+, damage ${attack.damage}, ${chance} to hit`;
}
