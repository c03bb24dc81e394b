import type { ZoneId } from '../board/index.ts';
import { type Network, UNREACHABLE } from '../model/ways.ts';

/** Stands for no way at all, and is still small enough to add up. */
export const FAR = 30;

/** The way to one zone from every other. */
export interface Routes {
  readonly distance: Int16Array;
  /** The first step of a shortest way; the zone itself where there is none. */
  readonly next: Int16Array;
}

const kept = new WeakMap<Network, (Routes | undefined)[]>();

/** The routes of a network as flat tables, for loops that ask thousands of times. */
export function routesTo(network: Network, zones: number, to: ZoneId): Routes {
  let all = kept.get(network);
  if (!all) {
    all = [];
    kept.set(network, all);
  }
  const known = all[to];
  if (known) return known;
  const distance = new Int16Array(zones).fill(UNREACHABLE);
  const next = distance.map((_, zone) => zone);
  distance[to] = 0;
  const queue = [to];
  for (const zone of queue) {
    for (const neighbour of network.neighbours(zone)) {
      if (distance[neighbour] !== UNREACHABLE) continue;
      distance[neighbour] = (distance[zone] ?? 0) + 1;
      next[neighbour] = zone;
      queue.push(neighbour);
    }
  }
  all[to] = { distance, next };
  return all[to];
}

/** A survivor who gets to so many zones before a zombie can is not cornered at all. */
const ELBOW_ROOM = 6;

/** From 0 to 1: how little of the board is left to someone in one zone, with a zombie in another. */
export function cornering(network: Network, zones: number, own: ZoneId, zombie: ZoneId): number {
  const mine = routesTo(network, zones, own).distance;
  const its = routesTo(network, zones, zombie).distance;
  let room = 0;
  for (let zone = 0; zone < zones; zone++)
    if ((mine[zone] ?? 0) < (its[zone] ?? 0) && mine[zone] !== UNREACHABLE) room++;
  return Math.max(0, 1 - Math.max(0, room - 1) / (ELBOW_ROOM - 1));
}
