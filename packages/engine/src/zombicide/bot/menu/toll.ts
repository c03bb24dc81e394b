import type { Volley } from '../../model/combat.ts';
import { DEED as F } from '../judgement/features.ts';
import type { Sheet } from '../judgement/sheet.ts';
import { type Pack, Tally } from '../reading/pack.ts';
import type { Reading } from '../reading/reading.ts';
import { isQuarry } from '../route/steps.ts';

/** Some hits on one zone. */
export interface Blow {
  readonly by: Volley['kind'] | 'fire';
  readonly damage: number;
  readonly isAimed: boolean;
  /** The chance of each number of hits. */
  readonly odds: readonly number[];
}

/** The zombies that some blows kill on average. */
export class Toll extends Tally {
  xp = 0;
  quarry = 0;
  /** Those that enough such blows could kill. */
  exposed = 0;

  /** Hits go to the first in priority, or if they are aimed, to the worst that leaves no spray. */
  strike({ scene, hunts }: Reading, pack: Pack, { by, damage, isAimed, odds }: Blow): this {
    const victims = pack.groups.map((group) => {
      const type = scene.zombieType(group.type);
      const dies =
        damage >= type.toughness && !scene.ban('kill', { type: type.id, figure: group.figure, by });
      const sprays = type.traits.includes('blood-spray');
      const rank =
        (isAimed ? 0 : 100 * type.priority) +
        (dies ? Number(sprays) * 20 - type.actions - type.toughness : 50);
      return { group, type, dies, sprays, rank };
    });
    let hits = 0;
    let chance = 1 - (odds[0] ?? 0);
    for (const { group, type, dies, sprays } of victims.sort((a, b) => a.rank - b.rank)) {
      if (!dies) break;
      let kills = 0;
      for (let each = 0; each < group.count && hits + 1 < odds.length; each++) {
        kills += chance;
        chance -= odds[++hits] ?? 0;
      }
      this.exposed += group.count;
      this.count += kills;
      this.xp += kills * type.xp;
      if (type.actions * type.speed > 1) this.fast += kills;
      if (sprays) this.toxic += kills;
      if (type.toughness === 2) this.tough += kills;
      if (type.toughness > 2) this.monsters += kills;
      if (hunts.some((step) => isQuarry(scene, group, step))) this.quarry += kills;
    }
    return this;
  }

  describe(sheet: Sheet): void {
    sheet.count(F.kills, this.count);
    sheet.count(F.fastKills, this.fast);
    sheet.count(F.toxicKills, this.toxic);
    sheet.count(F.toughKills, this.tough);
    sheet.count(F.monsterKills, this.monsters);
    sheet.count(F.quarryKills, this.quarry);
  }
}
