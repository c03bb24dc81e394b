import { attacksOf } from '../../core/combat/attacks.ts';
import { healthOf } from '../../core/survivors/wounds.ts';
import { cardsOf, type Profile, profileOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { hitsPerAction } from '../odds.ts';
import { WEIGHTS as W } from '../weights.ts';

/** A survivor, summed up for the plans of the others. */
export interface Fighter {
  readonly survivor: Survivor;
  readonly actions: number;
  /** Hits in an action, and the best damage. */
  readonly melee: Arm;
  readonly ranged: Arm;
  readonly range: number;
  readonly slips: boolean;
  readonly shrugsOffSpray: boolean;
  /** What each further wound would cost. The last is death. */
  readonly woundCosts: readonly number[];
}

interface Arm {
  hits: number;
  damage: number;
}

/** What the next wounds of a survivor would cost, one by one. */
export function woundCostsOf(scene: Scene, survivor: Survivor, death: number): number[] {
  const { powers, inHand } = profileOf(scene, survivor);
  const costs: number[] = [];
  const isTough = powers.includes('tough') || powers.includes('tough-each-step');
  if (isTough) costs.push(W.wound * W.shruggedWound);
  for (const id of cardsOf(survivor)) {
    const { cancels, works } = scene.card(id);
    if (cancels === 'wound' && (works !== 'in-hand' || inHand.includes(id))) costs.push(W.shield);
  }
  for (let left = healthOf(scene, survivor) - survivor.wounds; left > 1; left--)
    costs.push(W.wound / (left - 1));
  costs.push(death);
  return costs;
}

interface Kept {
  readonly profile: Profile;
  readonly wounds: number;
  readonly fighter: Fighter;
}

export class Roster {
  readonly #kept = new Map<string, Kept>();
  readonly #deathOf: (survivor: Survivor) => number;

  constructor(deathOf: (survivor: Survivor) => number) {
    this.#deathOf = deathOf;
  }

  fighter(scene: Scene, survivor: Survivor): Fighter {
    const profile = profileOf(scene, survivor);
    const known = this.#kept.get(survivor.id);
    if (known?.profile === profile && known.wounds === survivor.wounds) return known.fighter;

    const arms = { melee: { hits: 0, damage: 0 }, ranged: { hits: 0, damage: 0 } };
    let range = 0;
    for (const attack of attacksOf(scene, survivor, profile)) {
      if (attack.weapon.burns || (attack.choice['all-out'] && attack.weapon.dice > 0)) continue;
      const arm = arms[attack.kind];
      arm.hits = Math.max(arm.hits, hitsPerAction(attack));
      arm.damage = Math.max(arm.damage, attack.damage);
      range = Math.max(range, attack.maxRange);
    }
    const fighter = {
      survivor,
      actions: survivor.companion ? 0 : profile.actions,
      melee: arms.melee,
      ranged: arms.ranged,
      range,
      slips: profile.powers.includes('slippery'),
      shrugsOffSpray: profile.powers.includes('toxic-immunity'),
      woundCosts: woundCostsOf(scene, survivor, this.#deathOf(survivor)),
    };
    this.#kept.set(survivor.id, { profile, wounds: survivor.wounds, fighter });
    return fighter;
  }
}

export function isYetToAct({ survivor }: Fighter): boolean {
  return !survivor.hasActed && !survivor.companion;
}
