import { bystandersOf } from '../core/combat/bystanders.ts';
import { targetsOf } from '../core/combat/hits.ts';
import { healthOf } from '../core/survivors/wounds.ts';
import { groupsIn, removeSquad, totalOf } from '../core/zombies/horde.ts';
import type { Volley } from '../model/combat.ts';
import type { Shot } from './firing-range.ts';
import type { Fall } from './rolls.ts';

export interface Casualties {
  readonly kills: number;
  readonly hurtsTeammate: boolean;
}

function volleyOf({ attack, attacker }: Shot, { hits, misses, sixes }: Fall): Volley {
  const { kind, aimed, powers, onSix } = attack;
  const least = sixes > 0 && onSix.includes('damage-2') ? 2 : 0;
  const damage = Math.max(attack.damage, least) + (onSix.includes('extra-damage') ? sixes : 0);
  return { kind, survivor: attacker.id, zone: attacker.zone, hits, misses, damage, aimed, powers };
}

function casualtiesOfFire({ scene, attacker }: Shot): Casualties {
  const groups = groupsIn(scene.table, attacker.zone);
  const shields = groups.filter(({ type }) =>
    scene.zombieType(type).traits.includes('fire-shield'),
  );
  if (shields.length > 0) return { kills: totalOf(shields), hurtsTeammate: false };
  return { kills: totalOf(groups), hurtsTeammate: scene.table.survivors.length > 1 };
}

/** Deals a roll's hits out, each to the largest group that it may go to. */
export function casualtiesOf(shot: Shot, fall: Fall): Casualties {
  if (shot.attack.weapon.burns) return casualtiesOfFire(shot);
  const scene = shot.scratch();
  const { table } = scene;
  let volley = volleyOf(shot, fall);
  let kills = 0;
  let hurtsTeammate = false;
  while (volley.hits > 0) {
    const [target] = targetsOf(scene, volley).sort((a, b) => b.count - a.count);
    if (!target) break;
    const plain = { victims: 1, rest: { ...volley, hits: volley.hits - 1 } };
    const { victims, rest } = scene.modify('blow', plain, { volley, target });
    if ('survivor' in target) {
      const teammate = scene.survivor(target.survivor);
      teammate.wounds += volley.damage;
      if (teammate.wounds >= healthOf(scene, teammate)) teammate.status = 'dead';
      hurtsTeammate = true;
    } else {
      removeSquad(table, { zone: volley.zone, type: target.zombie, count: victims });
      kills += victims;
    }
    volley = rest;
  }
  if (scene.plan.catalog.modules.has('second-edition') && volley.misses > 0) {
    hurtsTeammate = bystandersOf(scene, volley).length > 0;
  }
  return { kills, hurtsTeammate };
}
