import type { ZoneId } from '../../board/index.ts';
import { isDrivable, occupantsOf } from '../../core/actions/cars.ts';
import type { Answer } from '../../model/protocol.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { DEED as F } from '../judgement/features.ts';
import { within } from '../judgement/sheet.ts';
import { spreadOf } from '../odds.ts';
import type { Pack } from '../reading/pack.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';
import { effortFrom } from '../route/atlas.ts';
import { SEATS } from '../route/convoy.ts';
import { describeRelief } from './attacking.ts';
import type { Menu, Spot } from './menu.ts';
import { Toll } from './toll.ts';

const CHANCE_TO_RUN_OVER = 1 / 2;
/** More dice than this are not counted. */
const MOST_DICE = 16;

/** In the first edition a car attacks every zone that it touches, teammates first. */
const mowsAllDown = ({ scene }: Reading): boolean =>
  scene.plan.catalog.modules.has('first-edition');

/** What a drive along a path does, and the pack that it hurts most. */
function outcomeOf(reading: Reading, path: readonly ZoneId[], car: string | null) {
  const { mates, packIn } = reading;
  const isFirstEdition = mowsAllDown(reading);
  const struck = isFirstEdition ? path : path.length > 2 ? path.slice(1) : [];
  const toll = new Toll();
  let runOver = 0;
  let main: { pack: Pack; kills: number } | undefined;
  struck.forEach((zone, index) => {
    const pack = packIn[zone];
    for (const { zone: there, survivor } of isFirstEdition || pack ? mates : [])
      if (there === zone && survivor.car !== car) runOver++;
    if (!pack || struck.indexOf(zone) < index) return;
    const dice = isFirstEdition ? Math.min(MOST_DICE, pack.tally.count) : 3;
    // A zone that is struck twice loses half of what is left again.
    const chance = struck.lastIndexOf(zone) > index ? 2 / 3 : CHANCE_TO_RUN_OVER;
    const { odds } = spreadOf(dice, chance);
    const before = toll.count;
    toll.strike(reading, pack, { by: 'car', damage: isFirstEdition ? 1 : 2, isAimed: false, odds });
    if (toll.count - before > (main?.kills ?? 0)) main = { pack, kills: toll.count - before };
  });
  return { toll, runOver, main };
}

export function addDrives(menu: Menu, here: Spot): void {
  const { reading, sheet } = menu;
  const { scene, survivor, mates, bearings } = reading;
  const spots: Spot[] = [];
  for (const option of menu.options) {
    if (option.kind !== 'drive') continue;
    const to = scene.zoneAt(option.to);
    const path = [here.zone, ...(option.via === undefined ? [] : [scene.zoneAt(option.via)]), to];
    const { toll, runOver, main } = outcomeOf(reading, path, survivor.car);
    // Two cars in one zone would otherwise wait for each other for ever.
    const isJam = bearings.crew !== undefined && runOver > 0 && isAmongCars(reading, path);
    if ((runOver > 0 && !isJam) || (to === here.zone && toll.count === 0)) continue;
    let spot = spots.find(({ zone }) => zone === to);
    if (!spot) {
      spot = menu.spot({ zone: to, isSeated: true, actions: Math.max(0, here.actions - 1) }, []);
      spots.push(spot);
    }
    menu.addVisit({ ...spot, way: [option] });
    sheet.flag(F.drive, true);
    sheet.count(F.passengers, mates.filter((mate) => mate.survivor.car === survivor.car).length);
    sheet.count(F.runsOverMates, runOver);
    toll.describe(sheet);
    menu.describeXp(toll.xp);
    if (main) describeRelief(menu, spot, main.pack, main.kills / main.pack.tally.count);
  }
}

function isAmongCars({ mates }: Reading, path: readonly ZoneId[]): boolean {
  return mates.every(({ zone, survivor }) => survivor.car !== null || !path.includes(zone));
}

/** Describes what lies within two drives of a car. */
function describeRoads({ reading, sheet }: Menu, from: ZoneId): void {
  const { scene, itinerary, packs, bearings } = reading;
  const road = itinerary.roads(scene).fieldTo([from]);
  let zombies = 0;
  for (const { zone, tally } of packs) {
    const soft = tally.count - tally.tough - tally.monsters;
    const zones = effortFrom(road, zone);
    if (zones <= 4) zombies += zones <= 2 ? soft : soft / 3;
  }
  sheet.count(F.killsByRoad, zombies / 4);
  const { next } = bearings;
  if (!next) return;
  let least = effortFrom(next, from);
  road.forEach((zones, zone) => {
    if (zones <= 8) least = Math.min(least, effortFrom(next, zone));
  });
  sheet.put(F.progressByRoad, within(8, effortFrom(next, from) - least) / 4);
}

function addBoarding(
  menu: Menu,
  spot: Spot,
  car: TokenOf<'car'>,
  answer: Answer,
  drives: boolean,
): void {
  const { reading, sheet } = menu;
  if (!menu.add(spot, { answer })) return;
  sheet.flag(drives ? F.takeWheel : F.takeSeat, true);
  sheet.flag(F.boardsOwnCar, reading.bearings.crew?.car.id === car.id);
  sheet.count(F.passengers, occupantsOf(reading.scene, car.id).length);
  sheet.flag(
    F.hasDriver,
    reading.mates.some(
      ({ survivor, isWaiting }) => survivor.car === car.id && survivor.driving && isWaiting,
    ),
  );
  describeRoads(menu, spot.zone);
}

/** Getting into a car, or behind the wheel of one's own. An empty wheel is always taken first. */
export function addBoardings(menu: Menu, spot: Spot): void {
  const { reading } = menu;
  const { scene, survivor } = reading;
  for (const car of scene.tokensIn(spot.zone)) {
    if (car.kind !== 'car' || !isDrivable(scene, car)) continue;
    const occupants = occupantsOf(scene, car.id);
    const hasDriver = occupants.some(({ driving }) => driving);
    if (survivor.car === car.id) {
      if (spot.isSeated && !hasDriver) addBoarding(menu, spot, car, { kind: 'change-seat' }, true);
    } else if (!spot.isSeated && zombiesAt(reading, spot.zone) === 0 && occupants.length < SEATS) {
      const seat = hasDriver ? 'passenger' : 'driver';
      addBoarding(menu, spot, car, { kind: 'enter-car', car: car.id, seat }, !hasDriver);
    }
  }
}
