import type { Scene } from '../../model/scene.ts';

/** For each zone, how deep it lies in a dead end: 0 on a loop, round which zombies can be led. */
export function pocketDepthsOf({ geometry, ways: { walking } }: Scene): number[] {
  const waysOut = geometry.zones.map(({ id }) => walking.neighbours(id).length);
  const peeled = geometry.zones.map(({ id }) => id).filter((zone) => (waysOut[zone] ?? 0) <= 1);
  for (const zone of peeled) {
    for (const next of walking.neighbours(zone)) {
      waysOut[next] = (waysOut[next] ?? 0) - 1;
      if (waysOut[next] === 1 && !peeled.includes(next)) peeled.push(next);
    }
  }
  const depths = waysOut.map(() => 0);
  for (const zone of peeled.toReversed())
    depths[zone] = 1 + Math.max(0, ...walking.neighbours(zone).map((next) => depths[next] ?? 0));
  return depths;
}
