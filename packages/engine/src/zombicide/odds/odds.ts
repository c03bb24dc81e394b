import type { Attack } from '../model/combat.ts';
import type { AttackPlan, Casualties, FiringRange } from './firing-range.ts';
import { breaksOf, type Fall, fallsOf, meanOf } from './rolls.ts';

/** Each list holds the chance of exactly 0, 1, 2 and so on. */
export interface AttackOdds {
  readonly attack: Attack;
  readonly hits: readonly number[];
  readonly kills: readonly number[];
  /** Weapons lost to Breaks. */
  readonly broken: readonly number[];
  /** The chance that any teammate is wounded. */
  readonly friendlyFire: number;
}

/** The chance of each value, from 0 up. */
export function spreadOf(falls: readonly Fall[], count: (fall: Fall) => number): number[] {
  const chances: number[] = [];
  for (const fall of falls) {
    const value = count(fall);
    while (chances.length <= value) chances.push(0);
    chances[value] = (chances[value] ?? 0) + fall.chance;
  }
  return chances;
}

/**
 * The odds of one attack, computed and not sampled. The player re-rolls whenever that raises the
 * mean number of kills, or of hits when the plan has no zombies.
 */
export function attackOdds(range: FiringRange, plan: AttackPlan): AttackOdds {
  const attack = range.attack(plan);
  const sixesHurt = attack.onSix.some((prize) => prize !== 'extra-die');
  const played = new Map<string, Casualties>();
  const casualties = (fall: Fall): Casualties => {
    const key = `${fall.hits} ${fall.misses > 0} ${sixesHurt && fall.sixes}`;
    const known = played.get(key) ?? range.casualties(plan, attack, fall);
    played.set(key, known);
    return known;
  };
  const hits = (fall: Fall): number => fall.hits;
  const kills = (fall: Fall): number => casualties(fall).kills;
  const hasZombies = Object.values(plan.zombies ?? {}).some((count) => count > 0);
  const falls = fallsOf(attack, hasZombies ? kills : hits);
  return {
    attack,
    hits: spreadOf(falls, hits),
    kills: spreadOf(falls, kills),
    broken: spreadOf(breaksOf(attack), (fall) => Math.min(attack.copies, fall.hits)),
    friendlyFire: meanOf(falls, (fall) => Number(casualties(fall).hurtsTeammate)),
  };
}
