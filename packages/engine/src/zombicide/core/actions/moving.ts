import type { RestrictableAction } from '@shamble/schema';
import type { Refusal } from '../../../kernel/contract.ts';
import type { ZoneId } from '../../board/index.ts';
import { type Action, type Actor, type Module, refusal } from '../../model/module.ts';
import { profileOf } from '../../model/profile.ts';
import type { Frame } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { relocate } from '../survivors/team.ts';
import { zombiesIn } from '../zombies/horde.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** Walks zone by zone, and stops early if zombies turn up, unless the survivor `slips` past. */
    walk: { survivor: string; path: readonly ZoneId[]; slips: boolean };
    'walk-on': Frames['walk'];
  }
}

declare module '../../model/hook-points.ts' {
  interface Modifiers {
    /** Whether a survivor in a car can take an action that is meant for those on foot. */
    fromSeat: [boolean, { survivor: Survivor; countsAs: RestrictableAction }];
  }
}

const IN_A_CAR = refusal('cars', 'The survivor must leave the car first.');

export function needsToBeOnFoot({ survivor }: Actor): Refusal | undefined {
  return survivor.car === null ? undefined : IN_A_CAR;
}

/** The same for an action that a mission may allow from a seat. */
export function needsToBeOnFootTo(
  countsAs: RestrictableAction,
): (actor: Actor) => Refusal | undefined {
  return ({ scene, survivor }) =>
    survivor.car === null || scene.modify('fromSeat', false, { survivor, countsAs })
      ? undefined
      : IN_A_CAR;
}

export function slipsPast(scene: Scene, survivor: Survivor): boolean {
  return scene.modify('slipsPast', false, survivor);
}

/** A shortest path to each zone that a move of so many zones reaches. Zombies end a move. */
export function pathsFrom(scene: Scene, survivor: Survivor, zones: number): ZoneId[][] {
  const { walking } = scene.ways;
  const paths = walking.neighbours(survivor.zone).map((zone) => [zone]);
  if (zones === 1) return paths;
  const slips = slipsPast(scene, survivor);
  const reached = [survivor.zone, ...walking.neighbours(survivor.zone)];
  for (const path of paths) {
    const end = path.at(-1) ?? survivor.zone;
    if (path.length === zones || (!slips && zombiesIn(scene.table, end) > 0)) continue;
    for (const next of walking.neighbours(end)) {
      if (reached.includes(next)) continue;
      paths.push([...path, next]);
      reached.push(next);
    }
  }
  return paths;
}

/** The zones in which a move of so many zones can end. */
export function endsOfMove(
  scene: Scene,
  survivor: Survivor,
  zones: number,
  from = survivor.zone,
): readonly ZoneId[] {
  if (zones === 1) return scene.ways.walking.neighbours(from);
  return pathsFrom(scene, { ...survivor, zone: from }, zones).map((path) => path.at(-1) ?? from);
}

/** The actions that leaving a zone costs on top of the move itself. */
export function costToLeave(scene: Scene, survivor: Survivor, zone = survivor.zone): number {
  const zombies = zombiesIn(scene.table, zone);
  return zombies > 0 && slipsPast(scene, survivor) ? 0 : zombies;
}

/** The frame that walks a survivor to a zone within so many zones. */
export function walkTo(scene: Scene, survivor: Survivor, to: ZoneId, zones: number): Frame<'walk'> {
  const path = pathsFrom(scene, survivor, zones).find((each) => each.at(-1) === to) ?? [];
  return { kind: 'walk', survivor: survivor.id, path, slips: slipsPast(scene, survivor) };
}

const move: Action<'move'> = {
  kind: 'move',
  otherwise: refusal(
    'move',
    'A move goes to a neighbouring zone, with no wall, closed door or obstacle between.',
  ),
  countsAs: 'move',
  free: ['move'],
  cost: (_, { scene, survivor }) => 1 + costToLeave(scene, survivor),
  blocked: needsToBeOnFoot,
  candidates({ scene, survivor, profile: { moveZones } }) {
    const ends = endsOfMove(scene, survivor, moveZones);
    return ends.map((zone) => ({ kind: 'move', to: scene.nameOf(zone) }));
  },
  perform({ to }, survivor, play) {
    play.schedule(walkTo(play, survivor, play.zoneAt(to), profileOf(play, survivor).moveZones));
  },
};

export const moving: Module = {
  actions: [move],
  frames: {
    walk(frame, play) {
      const survivor = play.survivor(frame.survivor);
      const next = frame.path[0];
      const canStep =
        next !== undefined && play.ways.walking.neighbours(survivor.zone).includes(next);
      if (survivor.status !== 'standing' || !canStep) return;
      relocate(play, survivor, next, 'move');
      if (frame.path.length > 1)
        play.schedule({ ...frame, kind: 'walk-on', path: frame.path.slice(1) });
    },
    'walk-on'(frame, play) {
      const isStopped =
        !frame.slips && zombiesIn(play.table, play.survivor(frame.survivor).zone) > 0;
      if (!isStopped) play.schedule({ ...frame, kind: 'walk' });
    },
  },
};
