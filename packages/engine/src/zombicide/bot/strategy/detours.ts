import { listOf } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { lockOn, zonesOfDoor } from '../../core/actions/doors.ts';
import { isTokenNamed } from '../../core/tokens.ts';
import type { Agenda, Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { Token } from '../../model/tokens.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Forager, maySearchIn } from './foraging.ts';
import { distanceTo, roomsBehind, zombiesBehind } from './steps.ts';

/** No detour is made to anything farther off than this. */
const FARTHEST = 5;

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

/** A door that could be opened now, by the step that does it. */
interface Doorway {
  readonly step: Step;
  readonly near: ZoneId;
  readonly far: ZoneId;
  /** In zones of walking: the way there, and what opening it stirs up. */
  readonly cost: number;
}

function doorwaysFor(
  scene: Scene,
  survivor: Survivor,
  from: ZoneId,
  { now, avoid }: Agenda,
): Doorway[] {
  const { walking } = scene.ways;
  return scene.table.tokens.flatMap((door): Doorway[] => {
    if (door.kind !== 'door' || door.open || !door.inPlay) return [];
    const [near, far] = zonesOfDoor(scene, door).toSorted(
      (a, b) => walking.distance(a, from) - walking.distance(b, from),
    );
    if (near === undefined || far === undefined || walking.distance(near, from) > FARTHEST)
      return [];
    const answer = { kind: 'open-door', door: door.id } as const;
    const isBarred =
      lockOn(scene, door) ?? scene.ban('action', { survivor, answer, countsAs: 'open-door' });
    if (isBarred || avoid.some(({ token }) => token === door.id)) return [];
    const needed = now.find(({ token }) => token === door.id);
    const step = needed ?? { kind: 'open', zones: [near], token: door.id, answer };
    const stir = needed ? 0 : W.needlessDoor + W.sealedRoom * roomsBehind(scene, step);
    const cost = walking.distance(near, from) + stir + W.released * zombiesBehind(scene, step);
    return [{ step, near, far, cost }];
  });
}

/** For a group that needs weapons: searching the handiest room, or first opening its door. */
export function wayToARoom(
  scene: Scene,
  survivor: Survivor,
  agenda: Agenda,
  canOpen: boolean,
): Step | undefined {
  const { walking } = scene.ways;
  const isRoom = (zone: ZoneId): boolean => maySearchIn(scene, survivor, zone);
  const open = scene.geometry.zones
    .map(({ id }) => id)
    .filter((zone) => walking.distance(zone, survivor.zone) <= FARTHEST && isRoom(zone));
  let best: Step | undefined = open.length > 0 ? { kind: 'search', zones: open } : undefined;
  let toBeat = best ? distanceTo(walking, survivor.zone, open) - 1 : FARTHEST + W.needlessDoor;
  for (const { step, far, cost } of canOpen
    ? doorwaysFor(scene, survivor, survivor.zone, agenda)
    : []) {
    if (cost < toBeat && isRoom(far)) [best, toBeat] = [step, cost];
  }
  return best;
}

/** A face-up objective that unlocks a door. The mission may not need that door, but it may be a short cut. */
function isKey(scene: Scene, token: Token): boolean {
  const { board } = scene.plan.scenario;
  if (token.kind !== 'objective' || !token.inPlay || token.faceDown) return false;
  return board.doors.some(({ key }) =>
    listOf(key).some((name) => isTokenNamed(board, token, name)),
  );
}

/** A door that shortens the walk to the target, or else a key that lies right beside the way. */
export function shortCut(
  scene: Scene,
  survivor: Survivor,
  from: ZoneId,
  target: readonly ZoneId[],
  agenda: Agenda,
): Step | undefined {
  const { walking } = scene.ways;
  const keys = scene.table.tokens.filter(
    (token) =>
      isKey(scene, token) &&
      ![...agenda.now, ...agenda.later, ...agenda.avoid].some((step) => step.token === token.id),
  );
  const key = keys.find(({ zone }) => walking.distance(zone, from) <= 2);
  if (key)
    return {
      kind: 'take',
      zones: [key.zone],
      token: key.id,
      answer: { kind: 'take-objective', objective: key.id },
    };

  let best: Step | undefined;
  let toBeat = distanceTo(walking, from, target) - W.shortCut;
  if (toBeat <= 0 && keys.length === 0) return undefined;
  for (const { step, near, far, cost } of doorwaysFor(scene, survivor, from, agenda)) {
    if (walking.distance(near, from) <= 1 && keys.some(({ zone }) => zone === far)) return step;
    const length = cost + 1 + distanceTo(walking, far, target);
    if (length < toBeat) [best, toBeat] = [step, length];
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
