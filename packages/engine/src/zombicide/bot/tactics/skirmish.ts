import type { ZoneId } from '../../board/index.ts';
import { groupsIn } from '../../core/zombies/horde.ts';
import type { Volley } from '../../model/combat.ts';
import type { Scene } from '../../model/scene.ts';
import type { ZombieGroup } from '../../model/table.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Breed, Outlook } from './outlook.ts';

export type Means = Volley['kind'] | 'fire';

/** Zombies of one type in one zone. */
export interface Pack {
  readonly zone: ZoneId;
  readonly breed: Breed;
  readonly figure: string | undefined;
  /** What killing one is worth, beyond the danger that it poses just now. */
  readonly bounty: number;
  readonly salt: number;
  count: number;
  /** How many of them the survivors yet to act will kill in the ordinary way of things. */
  help: number;
  /** The hits that those could deal it if they had to: in melee, and by any means. */
  meleeRescue: number;
  rescue: number;
  /** The melee hits that the whole group can deal it in a round, unharmed. */
  blows: number;
  /** Nobody in the group has a weapon that kills it. */
  isUnstoppable: boolean;
}

/** Zombies farther than this from a survivor play no part in their turn. */
const FARTHEST = 9;
const NO_PACKS: readonly Pack[] = [];

/** Spreads a small number over 32 bits. */
export function scramble(value: number): number {
  const bits = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  const more = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return more ^ (more >>> 16);
}

/** The zombies, in a form in which a search can kill them and bring them back. */
export class Skirmish {
  readonly packs: Pack[] = [];
  /** Tells one set of kills from another. */
  hash = 0;
  readonly #byZone: (Pack[] | undefined)[] = [];
  readonly #totals: Int16Array;

  constructor(
    scene: Scene,
    outlook: Outlook,
    prizeFor: (group: ZombieGroup) => number,
    origin: ZoneId,
  ) {
    const distance = (zone: ZoneId): number => scene.ways.planning.distance(zone, origin);
    this.#totals = new Int16Array(scene.geometry.zones.length);
    scene.table.zombies.forEach((groups, zone) => {
      if (groups.length === 0 || distance(zone) > FARTHEST) return;
      const packs = groups.map((group, index): Pack => {
        const breed = outlook.breed(group.type);
        const isMonster = breed.type.toughness > 2;
        const bounty = (isMonster ? W.killAbomination : W.kill * breed.menace) + prizeFor(group);
        const salt = scramble(1 + zone * 64 + index);
        return {
          zone,
          breed,
          figure: group.figure,
          bounty,
          salt,
          count: 0,
          help: 0,
          meleeRescue: 0,
          rescue: 0,
          blows: 0,
          isUnstoppable: true,
        };
      });
      this.#byZone[zone] = packs.sort((a, b) => a.breed.type.priority - b.breed.type.priority);
      this.packs.push(...packs);
    });
    this.catchUp(scene);
  }

  /** In the order in which ranged hits find them. */
  packsIn(zone: ZoneId): readonly Pack[] {
    return this.#byZone[zone] ?? NO_PACKS;
  }

  countIn(zone: ZoneId): number {
    return this.#totals[zone] ?? 0;
  }

  add(pack: Pack, count: number): void {
    pack.count += count;
    this.#totals[pack.zone] = this.countIn(pack.zone) + count;
    this.hash = (this.hash + Math.imul(pack.salt, count)) | 0;
  }

  /** Takes over the table's numbers after some kills. */
  catchUp({ table }: Scene): void {
    for (const pack of this.packs) {
      const group = groupsIn(table, pack.zone).find(
        ({ type, figure }) => type === pack.breed.type.id && figure === pack.figure,
      );
      this.add(pack, (group?.count ?? 0) - pack.count);
    }
  }
}

export function canKill(scene: Scene, { breed, figure }: Pack, by: Means, damage: number): boolean {
  return damage >= breed.type.toughness && !scene.ban('kill', { type: breed.type.id, figure, by });
}
