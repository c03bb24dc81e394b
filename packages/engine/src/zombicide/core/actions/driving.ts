import type { ZoneId } from '../../board/index.ts';
import { type Action, type Module, refusal } from '../../model/module.ts';
import type { Answer, Frame } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { rollVolley } from '../combat/plain-volley.ts';
import { relocate } from '../survivors/team.ts';
import { isDrivable, occupantsOf, roadsFrom } from './cars.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** `path` begins with the zone that the car leaves. */
    drive: { driver: string; car: string; path: readonly ZoneId[]; step: number };
  }
}

const NOT_DRIVING = refusal('drive', 'Only the driver can drive.');
const LOCKED = refusal('drive', 'This car cannot be driven, at least not yet.');

function pathOf(scene: Scene, driver: Survivor, { to, via }: Answer<'drive'>): ZoneId[] {
  return [driver.zone, ...(via === undefined ? [] : [scene.zoneAt(via)]), scene.zoneAt(to)];
}

const drive: Action<'drive'> = {
  kind: 'drive',
  otherwise: refusal('drive', 'A car covers one or two street zones, and never enters a building.'),
  countsAs: 'drive',
  blocked({ scene, survivor }) {
    if (survivor.car === null || !survivor.driving) return NOT_DRIVING;
    return isDrivable(scene, scene.token('car', survivor.car)) ? undefined : LOCKED;
  },
  candidates: ({ scene, survivor }) =>
    roadsFrom(scene, survivor.zone).flatMap((first): Answer<'drive'>[] => {
      const via = scene.nameOf(first);
      const onward = roadsFrom(scene, first).map((zone) => scene.nameOf(zone));
      return [
        { kind: 'drive', to: via },
        ...onward.map((to): Answer<'drive'> => ({ kind: 'drive', to, via })),
      ];
    }),
  refuse: (answer, { scene, survivor }) =>
    scene.ban('drive', {
      car: scene.token('car', survivor.car ?? ''),
      path: pathOf(scene, survivor, answer),
    }),
  perform(answer, survivor, play) {
    const path = pathOf(play, survivor, answer);
    play.schedule({ kind: 'drive', driver: survivor.id, car: survivor.car ?? '', path, step: 0 });
  },
};

function driveOn(frame: Frame<'drive'>, play: Play): void {
  const { car, path, step } = frame;
  const driver = play.survivor(frame.driver);
  const zone = path[step];
  if (zone === undefined || driver.car !== car) return;
  if (step > 0) {
    const from = play.nameOf(driver.zone);
    play.updateToken(play.token('car', car), { zone });
    play.emit({
      kind: 'car-driven',
      survivor: driver.id,
      car,
      from,
      to: play.nameOf(zone),
      rule: 'drive',
    });
    for (const occupant of occupantsOf(play, car)) {
      if (occupant.zone !== zone) relocate(play, occupant, zone, 'drive');
    }
  }
  const impact = play.hooks.procedures.runOver(path, step, play);
  if (impact) rollVolley(play, driver, zone, impact);
  play.schedule({ ...frame, step: step + 1 });
}

export const driving: Module = { actions: [drive], frames: { drive: driveOn } };
