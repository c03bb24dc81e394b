import { openingOf } from '../../core/actions/doors.ts';
import type { Step } from '../../finishability/step.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { passagesOf } from './passages.ts';

/** Letting out teammates who are shut in without a tool. The step is to open any of their ways out. */
export function releases(scene: Scene, avoid: readonly Step[]): Step[] {
  const { walking } = scene.ways;
  const team = scene.table.survivors.filter((one) => one.status === 'standing' && !one.companion);
  const isWith = ({ zone }: Survivor, other: number): boolean =>
    walking.distance(other, zone) !== UNREACHABLE;
  const openers = team.filter(
    (one) => openingOf(scene, one) ?? cardsOf(one).some((id) => scene.card(id)['opens-doors']),
  );
  const prisoner = team.find((one) => !openers.some(({ zone }) => isWith(one, zone)));
  const [opener] = openers;
  if (!prisoner || !opener) return [];
  const zones = passagesOf(scene, opener, avoid)
    .filter(({ isLocked, zones }) => !isLocked && zones.some((zone) => isWith(prisoner, zone)))
    .flatMap((passage) => passage.zones.filter((zone) => !isWith(prisoner, zone)));
  return zones.length > 0 ? [{ kind: 'open', zones, who: openers.map(({ id }) => id) }] : [];
}
