import { type Attack, hitsOn } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';

const SIDES = 6;

/** Never rounds a risk up to a certainty. */
function percentage(chance: number): string {
  return chance > 0.99 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

/** An attack's dice, and its chance of at least one hit before any re-roll. */
export function oddsText(attack: Attack): string {
  if (attack.weapon.burns) return 'burns everything there';
  const dice = attack.dice + attack.fixedDice;
  const least = hitsOn(attack);
  const miss = Math.min(1, (least - 1) / SIDES);
  const chance = percentage(1 - miss ** dice);
  return `${counted(dice, 'die', 'dice')} at ${least}+, damage ${attack.damage}, ${chance} to hit`;
}
