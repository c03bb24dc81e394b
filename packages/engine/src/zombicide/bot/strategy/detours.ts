import type { ZoneId } from '../../board/index.ts';
import { lockOn, zonesOfDoor } from '../../core/actions/doors.ts';
import type { Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Forager, maySearchIn } from './foraging.ts';
import { distanceTo, roomsBehind, zombiesBehind } from './steps.ts';

/** The zones by which a walk to the target grows if it takes in a zone. */
function detourOf(scene: Scene, from: ZoneId, via: ZoneId, target: readonly ZoneId[]): number {
  const { walking } = scene.ways;
  const there = walking.distance(from, via);
  if (there === UNREACHABLE) return UNREACHABLE;
  return there + distanceTo(walking, via, target) - distanceTo(walking, from, target);
}

/** A car, cache or crate whose weapon is worth the walk, though the mission does not ask for it. */
export function treasureOnTheWay(
  scene: Scene,
  forager: Forager,
  from: ZoneId,
  target: readonly ZoneId[],
  reach: number,
): Step | undefined {
  let best: Step | undefined;
  let toBeat = W.treasure;
  for (const token of scene.table.tokens) {
    const isEndless =
      token.kind === 'car' && scene.plan.scenario.board.cars[token.source]?.kind === 'police';
    const found = token.inPlay && !isEndless && forager.find(token);
    if (!found) continue;
    if (scene.ways.walking.distance(from, token.zone) > reach) continue;
    const worth = found.gain - W.detour * detourOf(scene, from, token.zone, target);
    if (worth <= toBeat) continue;
    toBeat = worth;
    best = {
      kind: found.answer.kind === 'take-crate' ? 'take' : 'search',
      zones: [token.zone],
      token: token.id,
      answer: found.answer,
    };
  }
  return best;
}

/** For a group that needs weapons: the door to the handiest room, unless an open room is as near. */
export function doorToARoom(
  scene: Scene,
  survivor: Survivor,
  needed: readonly Step[],
  avoid: readonly Step[],
): Step | undefined {
  const { walking } = scene.ways;
  const isRoom = (zone: ZoneId): boolean => maySearchIn(scene, survivor, zone);
  const rooms = scene.geometry.zones.map(({ id }) => id).filter(isRoom);
  let best: Step | undefined;
  let toBeat = distanceTo(walking, survivor.zone, rooms) - 1;
  for (const door of scene.table.tokens) {
    if (door.kind !== 'door' || door.open || !door.inPlay || lockOn(scene, door)) continue;
    const answer = { kind: 'open-door', door: door.id } as const;
    const [near, far] = zonesOfDoor(scene, door).toSorted(
      (a, b) => walking.distance(survivor.zone, a) - walking.distance(survivor.zone, b),
    );
    if (near === undefined || far === undefined || !isRoom(far)) continue;
    const isBanned = scene.ban('action', { survivor, answer, countsAs: 'open-door' });
    if (isBanned || avoid.some(({ token }) => token === door.id)) continue;
    const step = needed.find(({ token }) => token === door.id);
    const opening = step ?? { kind: 'open', zones: [near], token: door.id, answer };
    const cost =
      walking.distance(survivor.zone, near) +
      (step ? 0 : W.needlessDoor + W.sealedRoom * roomsBehind(scene, opening)) +
      W.released * zombiesBehind(scene, opening);
    if (cost < toBeat) [best, toBeat] = [opening, cost];
  }
  return best;
}

/** A teammate who has been knocked out dies unless someone gets there within a round. */
export function rescueNearby(scene: Scene, survivor: Survivor): Step | undefined {
  const fallen = scene.table.survivors.find(
    ({ status, zone }) =>
      status === 'down' && scene.ways.walking.distance(zone, survivor.zone) <= 2,
  );
  if (!fallen || !scene.plan.modes.has('ko')) return undefined;
  return { kind: 'act', zones: [fallen.zone], answer: { kind: 'rescue', survivor: fallen.id } };
}
