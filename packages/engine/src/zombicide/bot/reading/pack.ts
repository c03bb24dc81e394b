import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { ZombieGroup } from '../../model/table.ts';
import type { Outlook } from './outlook.ts';

/** No zombie bites from farther off than this, even with an extra activation. */
export const BITING_DISTANCE = 3;

/** What zombies would do in the coming phase to a zone at some distance. */
export class Threat {
  bites = 0;
  /** Those that would be in the zone afterwards. */
  arrivals = 0;
  /** The further bites of one extra activation: if it comes, and on average of all that may. */
  extraBites = 0;
  likelyExtraBites = 0;
}

/** So many zombies of each sort that calls for other tactics. A zombie may be of several. */
export class Tally {
  count = 0;
  fast = 0;
  toxic = 0;
  /** They take damage 2; monsters take more. */
  tough = 0;
  monsters = 0;

  add(other: Tally): void {
    this.count += other.count;
    this.fast += other.fast;
    this.toxic += other.toxic;
    this.tough += other.tough;
    this.monsters += other.monsters;
  }
}

const HARMLESS = new Threat();

/** The zombies of one zone. It holds until they or the outlook change. */
export class Pack {
  readonly zone: ZoneId;
  readonly groups: readonly ZombieGroup[];
  readonly tally = new Tally();
  /** The greatest chance that any of them is activated again. */
  readonly extraChance: number = 0;
  readonly #threats: Threat[] = [];

  constructor(scene: Scene, outlook: Outlook, zone: ZoneId, groups: readonly ZombieGroup[]) {
    this.zone = zone;
    this.groups = groups;
    for (let distance = 0; distance <= BITING_DISTANCE; distance++)
      this.#threats.push(new Threat());
    const { tally } = this;
    for (const { type, count } of groups) {
      const { actions, speed, wounds, toughness, traits } = scene.zombieType(type);
      const odds = outlook.extraOdds(scene, type);
      this.extraChance = Math.max(this.extraChance, 1 - (odds[0] ?? 1));
      tally.count += count;
      if (actions * speed > 1) tally.fast += count;
      if (traits.includes('blood-spray')) tally.toxic += count;
      if (toughness === 2) tally.tough += count;
      if (toughness > 2) tally.monsters += count;
      this.#threats.forEach((threat, distance) => {
        const moves = Math.ceil(distance / speed);
        const tramples = moves > 0 && moves <= actions && traits.includes('wounds-on-entry');
        const bitesAfter = (extras: number): number =>
          count * wounds * Math.max(0, actions * (1 + extras) - moves);
        threat.bites += bitesAfter(0) + (tramples ? 2 * count : 0);
        threat.arrivals += moves <= actions ? count : 0;
        threat.extraBites += bitesAfter(1) - bitesAfter(0);
        for (let extras = 1; extras < odds.length; extras++)
          threat.likelyExtraBites += (odds[extras] ?? 0) * (bitesAfter(extras) - bitesAfter(0));
      });
    }
  }

  threatAt(distance: number): Threat {
    return distance > BITING_DISTANCE ? HARMLESS : (this.#threats[distance] ?? HARMLESS);
  }
}
