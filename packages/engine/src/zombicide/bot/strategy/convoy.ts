import type { ZoneId } from '../../board/index.ts';
import { isDrivable, occupantsOf, roadsFrom } from '../../core/actions/cars.ts';
import type { Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { Network } from '../../model/ways.ts';
import { FAR } from '../atlas.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Ride } from './course.ts';
import { distanceTo } from './steps.ts';

const SEATS = 4;

interface Crew {
  readonly car: TokenOf<'car'>;
  readonly seated: readonly Survivor[];
  readonly onFoot: Survivor[];
}

/** Gives every survivor a seat, the nearest first, and uses no more cars than that takes. */
function crewsFor(scene: Scene, step: Step): Crew[] {
  const ids = step.cars ?? [step.token];
  const standing = scene.table.survivors.filter(({ status }) => status === 'standing');
  const crews = scene.table.tokens
    .filter((token) => token.kind === 'car')
    .filter((car) => car.inPlay && ids.includes(car.id) && isDrivable(scene, car))
    .map((car): Crew => ({ car, seated: occupantsOf(scene, car.id), onFoot: [] }));
  const walk = (one: Survivor, { car }: Crew): number =>
    scene.ways.walking.distance(one.zone, car.zone);
  const waiting = standing.filter(
    ({ car, companion }) => !companion && !crews.some((crew) => crew.car.id === car),
  );
  const pairs = waiting
    .flatMap((one) => crews.map((crew) => ({ one, crew })))
    .sort((a, b) => walk(a.one, a.crew) - walk(b.one, b.crew));
  const seats = step.kind === 'escape' ? SEATS : 1;
  for (const { one, crew } of pairs) {
    const isPlaced = crews.some(({ onFoot }) => onFoot.includes(one));
    if (!isPlaced && crew.seated.length + crew.onFoot.length < seats) crew.onFoot.push(one);
  }
  return crews;
}

/** A survivor's car, for a step that needs one: to leave the board in, or to bring somewhere. */
export function rideFor(scene: Scene, survivor: Survivor, step: Step): Ride | undefined {
  const crew = crewsFor(scene, step).find(
    ({ seated, onFoot }) => seated.includes(survivor) || onFoot.includes(survivor),
  );
  if (!crew) return undefined;
  const { walking } = scene.ways;
  const roads = new Network(scene.geometry.zones.map(({ id }) => roadsFrom(scene, id)));
  const awaited = crew.onFoot.filter((one) => one !== survivor);
  // A car fetches the last of its crew before it makes for the goal.
  const zonesToGo = (zone: ZoneId): number =>
    awaited.length > 0
      ? Math.max(...awaited.map((one) => walking.distance(one.zone, zone)))
      : distanceTo(roads, zone, step.zones);
  const here = Math.min(FAR, zonesToGo(crew.car.zone));
  return {
    car: crew.car.id,
    zone: crew.car.zone,
    isFull: awaited.length === 0,
    toGo: (zone) => W.progress * (Math.min(FAR, zonesToGo(zone)) - here) - W.boarding,
  };
}
