import type { Scene } from '../../model/scene.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Fighter, isYetToAct } from './fighter.ts';
import { canKill, type Pack, type Skirmish } from './skirmish.ts';

/** Zombies farther than this from a survivor are no business of theirs in this round. */
const NEAR = 3;

function blowsAgainst(scene: Scene, { melee, shrugsOffSpray }: Fighter, pack: Pack): number {
  const isSafe = !pack.breed.sprays || shrugsOffSpray;
  return isSafe && canKill(scene, pack, 'melee', melee.damage) ? melee.hits : 0;
}

function countOn(scene: Scene, skirmish: Skirmish, helper: Fighter): void {
  const { survivor, actions, ranged, range, slips } = helper;
  const { walking } = scene.ways;
  const near = skirmish.packs.filter(({ zone }) => walking.distance(zone, survivor.zone) <= NEAR);
  let calls = 0;
  for (const { zone, count } of near) calls += count / (1 + walking.distance(zone, survivor.zone));
  const toll = slips ? 0 : skirmish.countIn(survivor.zone);
  const after = (zones: number): number => Math.max(0, actions - (zones > 0 ? zones + toll : 0));

  for (const pack of near) {
    const distance = walking.distance(pack.zone, survivor.zone);
    const blows = blowsAgainst(scene, helper, pack) * after(distance);
    const mayShoot = canKill(scene, pack, 'ranged', ranged.damage);
    const shots = mayShoot ? ranged.hits * after(distance === 0 ? 1 : distance - range) : 0;
    const hits = Math.max(blows, shots);
    pack.meleeRescue += blows;
    pack.rescue += hits;
    pack.help += (W.backup * hits * pack.count) / (1 + distance) / calls;
  }
}

/** Notes on each pack what a group can do about it: in this round, and in the next. */
export function countOnBackup(scene: Scene, skirmish: Skirmish, group: readonly Fighter[]): void {
  for (const member of group) {
    if (isYetToAct(member)) countOn(scene, skirmish, member);
    for (const pack of skirmish.packs) {
      pack.blows += member.actions * blowsAgainst(scene, member, pack);
      pack.isUnstoppable &&=
        pack.blows === 0 && !canKill(scene, pack, 'ranged', member.ranged.damage);
    }
  }
}
