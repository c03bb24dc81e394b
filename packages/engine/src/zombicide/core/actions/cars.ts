import type { Car } from '@shamble/schema';
import type { Refusal } from '../../../kernel/contract.ts';
import { itemAt } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { type Action, type Actor, type ModuleMaker, refusal } from '../../model/module.ts';
import type { Answer, Frame } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { arrange } from '../survivors/arranging.ts';
import { gainCard } from '../survivors/inventory.ts';
import { fetchCard } from '../survivors/supply.ts';
import { relocate } from '../survivors/team.ts';
import { areTaken } from '../tokens.ts';
import { zombiesIn } from '../zombies/horde.ts';
import { needsToBeOnFoot } from './moving.ts';
import { beginSearch, cannotSearch, draw } from './searching.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** `path` begins with the zone that the car leaves. */
    drive: { driver: string; car: string; path: readonly ZoneId[]; step: number };
  }
}

const PASSENGER_SEATS = 3;

const ZOMBIES_HERE = refusal(
  'enter-car',
  'Nobody can get into a car while zombies are in its zone.',
);
const SEAT_TAKEN = refusal('enter-car', 'That seat is taken.');
const ON_FOOT = refusal('cars', 'The survivor is not in a car.');
const NOT_DRIVING = refusal('drive', 'Only the driver can drive.');
const LOCKED = refusal('drive', 'This car cannot be driven, at least not yet.');
const EMPTIED = refusal('search-car', 'There is nothing more to find in this car.');

export function occupantsOf({ table }: Scene, car: string): Survivor[] {
  return table.survivors.filter(
    (survivor) => survivor.car === car && survivor.status === 'standing',
  );
}

export function carsIn(scene: Scene, zone: ZoneId): TokenOf<'car'>[] {
  return scene.tokensIn(zone).filter((token) => token.kind === 'car');
}

function specOf(scene: Scene, car: TokenOf<'car'>): Car {
  return itemAt(scene.plan.scenario.board.cars, car.source);
}

export function isDrivable(scene: Scene, car: TokenOf<'car'>): boolean {
  return (
    car.lock === 'unlocked' || (car.lock === 'keyed' && areTaken(scene, specOf(scene, car).key))
  );
}

/** The zones that a car reaches in one step: streets, through no doorway but a mall's double door. */
export function roadsFrom(scene: Scene, zone: ZoneId): ZoneId[] {
  const { borders } = scene.geometry;
  const open = scene.ways.walking.neighbours(zone);
  return scene
    .zone(zone)
    .exits.filter((step) => {
      const { door } = itemAt(borders, step.border);
      const isWide = door < 0 || scene.plan.scenario.board.doors[door]?.kind === 'mall-double';
      return isWide && open.includes(step.zone) && !scene.zone(step.zone).indoors;
    })
    .map((step) => step.zone);
}

/** Whether a survivor, with the companions they lead, has no room in that seat of a car. */
function refuseSeat(
  scene: Scene,
  survivor: Survivor,
  car: string,
  driving: boolean,
): Refusal | undefined {
  const others = occupantsOf(scene, car).filter(
    (each) => each !== survivor && each.leader !== survivor.id,
  );
  const followers = scene.standingIn(survivor.zone).filter(({ leader }) => leader === survivor.id);
  const passengers =
    others.filter((each) => !each.driving).length + followers.length + (driving ? 0 : 1);
  const isTaken = passengers > PASSENGER_SEATS || (driving && others.some((each) => each.driving));
  return isTaken ? SEAT_TAKEN : undefined;
}

function sit(play: Play, survivor: Survivor, car: string, driving: boolean): void {
  Object.assign(survivor, { car, driving });
  const seat = driving ? 'driver' : 'passenger';
  play.emit({ kind: 'car-entered', survivor: survivor.id, car, seat, rule: 'enter-car' });
}

const needsToBeInCar = ({ survivor }: Actor): Refusal | undefined =>
  survivor.car === null ? ON_FOOT : undefined;

const enter: Action<'enter-car'> = {
  kind: 'enter-car',
  near: 'car',
  otherwise: refusal('enter-car', "There is no such car in the survivor's zone."),
  countsAs: 'enter-car',
  blocked: needsToBeOnFoot,
  candidates: ({ scene, survivor }) =>
    carsIn(scene, survivor.zone).flatMap(({ id: car }): Answer<'enter-car'>[] => [
      { kind: 'enter-car', car, seat: 'driver' },
      { kind: 'enter-car', car, seat: 'passenger' },
    ]),
  refuse: ({ car, seat }, { scene, survivor }) =>
    zombiesIn(scene.table, survivor.zone) > 0
      ? ZOMBIES_HERE
      : refuseSeat(scene, survivor, car, seat === 'driver'),
  perform: ({ car, seat }, survivor, play) => sit(play, survivor, car, seat === 'driver'),
};

const changeSeat: Action<'change-seat'> = {
  kind: 'change-seat',
  otherwise: SEAT_TAKEN,
  blocked: needsToBeInCar,
  candidates: () => [{ kind: 'change-seat' }],
  refuse: (_, { scene, survivor }) =>
    refuseSeat(scene, survivor, survivor.car ?? '', !survivor.driving),
  perform: (_, survivor, play) => sit(play, survivor, survivor.car ?? '', !survivor.driving),
};

export function leaveCar(play: Play, survivor: Survivor): void {
  const { car } = survivor;
  if (car === null) return;
  Object.assign(survivor, { car: null, driving: false });
  play.emit({ kind: 'car-left', survivor: survivor.id, car, rule: 'enter-car' });
}

const leave: Action<'leave-car'> = {
  kind: 'leave-car',
  otherwise: ON_FOOT,
  blocked: needsToBeInCar,
  candidates: () => [{ kind: 'leave-car' }],
  perform: (_, survivor, play) => leaveCar(play, survivor),
};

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
  play.hooks.procedures.runOver(driver, path, step, play);
  play.schedule({ ...frame, step: step + 1 });
}

const PILE_OF_CAR = { pimpmobile: 'pimpmobile', muscle: 'epic' } as const;

const searchCar: Action<'search-car'> = {
  kind: 'search-car',
  near: 'car',
  otherwise: refusal('search-car', "There is no such car in the survivor's zone."),
  countsAs: 'search',
  free: ['search'],
  candidates: ({ scene, survivor }) =>
    carsIn(scene, survivor.zone).map(({ id }) => ({ kind: 'search-car', car: id })),
  refuse({ car: id }, actor) {
    const car = actor.scene.token('car', id);
    return car.searched || specOf(actor.scene, car).holds?.length === 0
      ? EMPTIED
      : cannotSearch(actor);
  },
  perform({ car: id }, survivor, play) {
    const rule = 'search-car';
    const car = play.token('car', id);
    const { kind, holds } = specOf(play, car);
    beginSearch(play, survivor, rule);
    if (kind === 'police' && !holds) {
      const cards = play.modify('searchCarCards', 1, survivor);
      return play.schedule(draw(survivor, rule, { cards, until: ['weapon'] }));
    }
    play.updateToken(car, { searched: true });
    if (!holds && kind !== 'police')
      return play.schedule(draw(survivor, rule, { pile: PILE_OF_CAR[kind] }));
    const found = play.chance.shuffled('cars', holds ?? []).find((card) => fetchCard(play, card));
    if (found) gainCard(play, survivor, found, rule);
    play.schedule(arrange(survivor));
  },
};

export const cars: ModuleMaker = ({ scenario }) =>
  scenario.board.cars.length === 0
    ? []
    : [{ actions: [enter, changeSeat, leave, drive, searchCar], frames: { drive: driveOn } }];
