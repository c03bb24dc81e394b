import type { ZoneId } from '../../board/index.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { exploring } from './catacombs.ts';
import { passage, unlocked } from './doors.ts';
import { happens, placingsOf } from './effects.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { anyoneIn } from './movement.ts';
import { needOf } from './tokens.ts';

type Car = TokenOf<'car'>;

function road(logic: Logic, from: number, to: number): Fact {
  if (from === to) return logic.always;
  return logic.define(`road ${from} ${to}`, { kind: 'region' }, () =>
    logic.roads
      .gatesOf(to)
      .map((gate) => logic.all([road(logic, from, gate.region), passage(logic, gate.border)])),
  );
}

/** A survivor can get into a car and have it in one of these zones. */
export function drivable(logic: Logic, car: Car, zones: readonly ZoneId[]): Fact {
  const { roads, scene } = logic;
  const ways = [
    ...placingsOf(logic, car).map((site) => happens(logic, site)),
    logic.conceivable(exploring(logic)),
  ];
  if (car.inPlay) {
    const routes = [...roads.share(zones).keys()].map((to) => road(logic, roads.of(car.zone), to));
    const offRoad = scene.zone(car.zone).indoors ? logic.conceivably : logic.never;
    const driven = logic.all([unlocked(logic, car), logic.any([...routes, offRoad])]);
    ways.push(
      logic.all([anyoneIn(logic, [car.zone]), zones.includes(car.zone) ? logic.always : driven]),
    );
  }
  return logic.about(needOf(logic, 'car', car), logic.playable(logic.any(ways)));
}
