import type { ZoneId } from '../../board/index.ts';
import { isRoad } from '../../core/actions/cars.ts';
import { zoneOfToken } from '../../core/tokens.ts';
import type { Token, TokenOf } from '../../model/tokens.ts';
import { anyHappens, exploring } from './causes.ts';
import { passage, unlocked } from './doors.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { anyoneIn, doneIn, permitted } from './movement.ts';
import { causesFor, mayTouch } from './places.ts';
import { carried, needOf } from './tokens.ts';

function road(logic: Logic, from: number, to: number): Fact {
  if (from === to) return logic.always;
  return logic.define(`road ${from} ${to}`, { kind: 'region' }, () =>
    logic.roads
      .gatesOf(to)
      .flatMap(({ region, border }) =>
        border === undefined
          ? []
          : [logic.all([road(logic, from, region), passage(logic, border)])],
      ),
  );
}

/** A survivor can get into a car and have it in one of these zones. */
export function drivable(logic: Logic, car: TokenOf<'car'>, zones: readonly ZoneId[]): Fact {
  const { roads, scene } = logic;
  const ways = [
    anyHappens(logic, causesFor(logic, 'place', car)),
    logic.unknownAfter(exploring(logic)),
  ];
  if (car.inPlay) {
    // A car that stands indoors can be driven out, but never back.
    const starts: [Fact, ZoneId][] = scene.zone(car.zone).indoors
      ? scene
          .zone(car.zone)
          .exits.filter((exit) => isRoad(scene, exit))
          .map(({ border, zone }) => [passage(logic, border), zone])
      : [[logic.always, car.zone]];
    const routes = starts.flatMap(([out, from]) =>
      [...roads.share(zones).keys()].map((to) => logic.all([out, road(logic, roads.of(from), to)])),
    );
    const driven = logic.all([
      unlocked(logic, car),
      permitted(logic, 'drive', car.zone),
      logic.any(routes),
    ]);
    ways.push(
      logic.all([anyoneIn(logic, [car.zone]), zones.includes(car.zone) ? logic.always : driven]),
    );
  }
  return logic.about(needOf(logic, 'car', car), logic.playable(logic.any(ways)));
}

/** A token comes to be in one of these zones: carried, driven, or put there by a rule. */
export function delivered(logic: Logic, token: Token, zones: readonly ZoneId[], gate: Fact): Fact {
  if (zones.includes(zoneOfToken(logic.scene, token))) return logic.always;
  if (token.kind === 'car')
    return logic.step(
      { kind: 'drive', token: token.id, zones },
      logic.all([gate, drivable(logic, token, zones)]),
    );
  const placed = anyHappens(
    logic,
    causesFor(logic, 'place', token).filter(({ at }) => mayTouch(logic, at, zones)),
  );
  if (token.kind !== 'token') return placed;
  const ready = logic.all([gate, carried(logic, token)]);
  return logic.any([doneIn(logic, zones, { kind: 'deliver', token: token.id }, ready), placed]);
}
