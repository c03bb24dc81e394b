import { listOf, type Place, type Zombies } from '@shamble/schema';
import { isZombieNamed, wholeHorde } from '../../core/zombies/horde.ts';
import type { Squad } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { Scope } from '../../model/story.ts';
import { zonesOf } from './zones.ts';

export function isAmongZombies(
  scene: Scene,
  zombie: Pick<Squad, 'type' | 'figure'>,
  names: Zombies = 'any',
): boolean {
  return listOf(names).some((name) => isZombieNamed(scene, zombie, name));
}

export function squadsOf(
  scene: Scene,
  { zombie, in: place }: { zombie?: Zombies | undefined; in?: Place | undefined },
  scope: Scope = {},
): Squad[] {
  const zones = place && zonesOf(scene, place, scope);
  return wholeHorde(scene.table).filter(
    (squad) => (!zones || zones.includes(squad.zone)) && isAmongZombies(scene, squad, zombie),
  );
}

export function countKills(scene: Scene, names: Zombies = 'any'): number {
  const { zombies } = scene.plan.catalog;
  let total = 0;
  for (const [name, count] of Object.entries(scene.table.kills)) {
    const isType = zombies.has(name);
    if (
      isType
        ? isAmongZombies(scene, { type: name }, names)
        : name !== 'any' && listOf(names).includes(name)
    ) {
      total += count;
    }
  }
  return total;
}
