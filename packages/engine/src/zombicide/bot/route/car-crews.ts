import type { ZoneId } from '../../board/index.ts';
import { isDrivable, occupantsOf, seatsIn, specOf } from '../../core/actions/cars.ts';
import type { Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import type { Itinerary } from './itinerary.ts';
import { effortFrom, FAR, type Field } from './route-map.ts';

/** In zones of walking. */
const EFFORT = { boarding: 2, zoneByCar: 0.75, noRoad: 15 };

export const needsCars = ({ kind, cars }: Step): boolean => kind === 'drive' || cars !== undefined;

/** A car that a step needs, and who is to sit in it. */
export class Crew {
  readonly car: TokenOf<'car'>;
  readonly seated: readonly Survivor[];
  readonly onFoot: Survivor[] = [];
  readonly toCar: Field;
  readonly #road: Field;

  constructor(scene: Scene, itinerary: Itinerary, car: TokenOf<'car'>, { zones, answer }: Step) {
    this.car = car;
    this.seated = occupantsOf(scene, car.id);
    this.toCar = itinerary.routeMap.fieldTo([car.zone]);
    const ends = answer?.kind === 'drive' ? [scene.zoneAt(answer.to)] : zones;
    this.#road = itinerary.roads(scene).fieldTo(ends);
  }

  has(survivor: Survivor): boolean {
    return this.seated.includes(survivor) || this.onFoot.includes(survivor);
  }

  /** The effort that is left to a member who is in a zone, in the car or not. */
  toGo(zone: ZoneId, isSeated: boolean): number {
    if (!isSeated)
      return effortFrom(this.toCar, zone) + EFFORT.boarding + this.toGo(this.car.zone, true);
    const zones = effortFrom(this.#road, zone);
    return zones < FAR ? zones * EFFORT.zoneByCar : EFFORT.noRoad;
  }
}

/** Gives every survivor a seat, the nearest first. To deliver a car takes only a driver. */
export function crewsFor(scene: Scene, itinerary: Itinerary, step: Step): Crew[] {
  const ids = step.cars ?? [step.token];
  const crews = scene.table.tokens
    .filter((token) => token.kind === 'car')
    .filter((car) => car.inPlay && ids.includes(car.id) && isDrivable(scene, car))
    .map((car) => new Crew(scene, itinerary, car, step));
  const pairs = scene.table.survivors
    .filter(({ status, companion }) => status === 'standing' && !companion)
    .flatMap((one) => crews.map((crew) => ({ one, crew, walk: effortFrom(crew.toCar, one.zone) })))
    .sort((a, b) => a.walk - b.walk);
  const isForAll = step.kind === 'escape' || step.party !== undefined;
  for (const { one, crew } of pairs) {
    const seats = isForAll ? seatsIn(specOf(scene, crew.car)) : 1;
    const hasRoom = crew.seated.length + crew.onFoot.length < seats;
    if (hasRoom && !crews.some((each) => each.has(one))) crew.onFoot.push(one);
  }
  return crews;
}
