import type { Scene } from '../../model/scene.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Fighter } from './fighter.ts';
import { canKill, type Skirmish } from './skirmish.ts';

/** Zombies farther than this from a survivor are no business of theirs in this round. */
const NEAR = 3;

/** Notes on each pack how many of it the survivors yet to act can be counted on to kill. */
export function countOnBackup(scene: Scene, skirmish: Skirmish, waiting: readonly Fighter[]): void {
  const { walking } = scene.ways;
  for (const { survivor, actions, melee, ranged, range, slips } of waiting) {
    const near = skirmish.packs.filter(({ zone }) => walking.distance(zone, survivor.zone) <= NEAR);
    let calls = 0;
    for (const { zone, count } of near)
      calls += count / (1 + walking.distance(zone, survivor.zone));
    const toll = slips ? 0 : skirmish.countIn(survivor.zone);

    for (const pack of near) {
      const distance = walking.distance(pack.zone, survivor.zone);
      const share = (W.backup * pack.count) / (1 + distance) / calls;
      const walk = (zones: number): number => Math.max(0, actions - (zones > 0 ? zones + toll : 0));
      const mayStrike = !pack.breed.sprays && canKill(scene, pack, 'melee', melee.damage);
      const blows = mayStrike ? melee.hits * walk(distance) : 0;
      const mayShoot = canKill(scene, pack, 'ranged', ranged.damage);
      const shots = mayShoot ? ranged.hits * walk(distance === 0 ? 1 : distance - range) : 0;
      pack.meleeHelp += share * blows;
      pack.help += share * Math.max(blows, shots);
    }
  }
}
