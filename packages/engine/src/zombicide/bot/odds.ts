import { hitsOn } from '../core/combat/attacks.ts';
import type { Attack } from '../model/combat.ts';

/** The share of its actions in which a weapon that must be reloaded fires. */
const RELOADING = 0.6;

export function chanceToHit(attack: Attack): number {
  return Math.max(1, 7 - hitsOn(attack)) / 6;
}

export function binomial(dice: number, chance: number): number[] {
  let odds = [1];
  for (let die = 0; die < dice; die++) {
    const before = odds;
    odds = [...before, 0].map(
      (each, hits) => each * (1 - chance) + (before[hits - 1] ?? 0) * chance,
    );
  }
  return odds;
}

/** The chance of each number of hits, when a roll below the average is rolled again if it may be. */
export function oddsOfHits(dice: number, chance: number, mayReRoll: boolean): number[] {
  const odds = binomial(dice, chance);
  if (!mayReRoll) return odds;
  const isPoor = (hits: number): boolean => hits < dice * chance;
  const again = odds.reduce((sum, each, hits) => sum + (isPoor(hits) ? each : 0), 0);
  return odds.map((each, hits) => each * (isPoor(hits) ? again : 1 + again));
}

interface Spread {
  /** By number of hits. */
  readonly odds: readonly number[];
  readonly mean: number;
}

const spreads = new Map<number, Spread>();

export function spreadOf(dice: number, chance: number, mayReRoll = false): Spread {
  const key = (dice * 8 + Math.round(chance * 6)) * 2 + (mayReRoll ? 1 : 0);
  let spread = spreads.get(key);
  if (!spread) {
    const odds = oddsOfHits(dice, chance, mayReRoll);
    spread = { odds, mean: odds.reduce((sum, each, hits) => sum + each * hits, 0) };
    spreads.set(key, spread);
  }
  return spread;
}

export function spreadOfAttack(attack: Attack): Spread {
  return spreadOf(attack.dice + attack.fixedDice, chanceToHit(attack), attack.reRolls > 0);
}

export function hitsPerAction(attack: Attack): number {
  return spreadOfAttack(attack).mean * (attack.weapon.reload ? RELOADING : 1);
}
