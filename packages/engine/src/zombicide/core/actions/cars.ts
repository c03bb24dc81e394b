import type { Car } from '@shamble/schema';
import { itemAt } from '../../../kernel/piles.ts';
import type { Crossing, ZoneId } from '../../board/index.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { areTaken } from '../tokens.ts';

export function occupantsOf({ table }: Scene, car: string): Survivor[] {
  return table.survivors.filter(
    (survivor) => survivor.car === car && survivor.status === 'standing',
  );
}

export function carsIn(scene: Scene, zone: ZoneId): TokenOf<'car'>[] {
  return scene.tokensIn(zone).filter((token) => token.kind === 'car');
}

export function specOf(scene: Scene, car: TokenOf<'car'>): Car {
  return itemAt(scene.plan.scenario.board.cars, car.source);
}

export function isDrivable(scene: Scene, car: TokenOf<'car'>): boolean {
  return (
    car.lock === 'unlocked' || (car.lock === 'keyed' && areTaken(scene, specOf(scene, car).key))
  );
}

/** Whether a car could cross here once nothing shuts it: into a street, by no doorway but a mall's double door. */
export function isRoad(scene: Scene, { border, zone }: Crossing): boolean {
  const { door } = itemAt(scene.geometry.borders, border);
  const isWide = door < 0 || scene.plan.scenario.board.doors[door]?.kind === 'mall-double';
  return isWide && !scene.zone(zone).indoors;
}

/** The zones that a car reaches in one step. */
export function roadsFrom(scene: Scene, zone: ZoneId): ZoneId[] {
  const open = scene.ways.walking.neighbours(zone);
  return scene
    .zone(zone)
    .exits.filter((step) => isRoad(scene, step) && open.includes(step.zone))
    .map((step) => step.zone);
}

export function leaveCar(play: Play, survivor: Survivor): void {
  const { car } = survivor;
  if (car === null) return;
  Object.assign(survivor, { car: null, driving: false });
  play.emit({ kind: 'car-left', survivor: survivor.id, car, rule: 'enter-car' });
}
