import type { ZoneId } from '../../board/index.ts';
import type { Lures } from '../../model/hook-points.ts';
import type { Scene } from '../../model/scene.ts';
import { type Sighting, UNREACHABLE } from '../../model/ways.ts';
import { noiseByZone, preyOf } from '../noise.ts';

export function noisiestOf(zones: Iterable<ZoneId>, noise: Lures['noise']): ZoneId[] {
  let loudest: ZoneId[] = [];
  let most = -1;
  for (const zone of zones) {
    const level = noise.get(zone) ?? 0;
    if (level > most) loudest = [];
    if (level >= most) loudest.push(zone);
    most = Math.max(most, level);
  }
  return loudest;
}

export function luresOf(scene: Scene, noticed: readonly { zone: ZoneId }[] = preyOf(scene)): Lures {
  const noise = noiseByZone(scene, noticed);
  const prey = new Set<ZoneId>();
  for (const { zone } of noticed) prey.add(zone);
  return { noise, prey, noisiest: noisiestOf(noise.keys(), noise) };
}

/** The noisiest zones with a survivor in sight, or else the noisiest of all. */
export function destinationsFrom(sight: readonly Sighting[], lures: Lures): readonly ZoneId[] {
  const seen: ZoneId[] = [];
  for (const sighting of sight) {
    if (lures.prey.has(sighting.zone)) seen.push(sighting.zone);
  }
  return seen.length > 0 ? noisiestOf(seen, lures.noise) : lures.noisiest;
}

/**
 * The zones for which the zombies of a zone would make. With several, they split, and those whose
 * way is barred stay behind. With every way barred, there are none.
 */
export function stepsFrom(
  scene: Scene,
  zone: ZoneId,
  lures: Lures,
  destinations = destinationsFrom(scene.sight(zone, null), lures),
): readonly ZoneId[] {
  if (destinations.includes(zone)) return [];
  const { planning, walking } = scene.ways.zombies;
  const hasRoute = destinations.some((to) => planning.distance(zone, to) !== UNREACHABLE);
  const planned = hasRoute
    ? planning.stepsToward(zone, destinations)
    : scene.hooks.procedures.stranded(zone, destinations, scene, lures);
  const open = walking.neighbours(zone);
  return planned.some((step) => open.includes(step)) ? planned : [];
}
