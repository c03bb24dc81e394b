import type { ZoneId } from '../../board/index.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';
import { effortFrom, FAR, type Field } from '../route/atlas.ts';
import type { Passage } from '../route/passages.ts';
import { SPOT as F } from './features.ts';
import { type Defence, describePeril } from './peril.ts';
import type { Refuge } from './retreats.ts';
import { type Sheet, within } from './sheet.ts';
import { impatienceOf, perilAhead } from './situation.ts';

/** Somewhere that a survivor can get to in this turn. */
export interface Place {
  readonly zone: ZoneId;
  readonly isSeated: boolean;
  /** The actions that are left on arriving. */
  readonly actions: number;
}

/** A teammate farther off than this is simply far. */
const OUT_OF_TOUCH = 8;
const LOOK_AHEAD = 5;

/** Whether a shortest way from a zone leads through a passage on its border. */
export function leadsThrough(field: Field | undefined, passage: Passage, from: ZoneId): boolean {
  const [one, other] = passage.zones;
  if (!field || effortFrom(field, from) >= FAR) return false;
  return (
    effortFrom(field, one === from ? other : one) + passage.effort <= effortFrom(field, from) + 0.01
  );
}

function describeCompany(reading: Reading, zone: ZoneId, sheet: Sheet): Defence {
  const { mates, walking, self } = reading;
  let [settled, waiting, beside, canCome, spare] = [0, 0, 0, 0, self.fighter.spare];
  let [meleeHelp, rangedHelp, melee] = [0, 0, self.fighter.melee.hits];
  let [sum, sumBefore, nearest, leftBehind] = [0, 0, OUT_OF_TOUCH, 0];
  for (const { zone: there, fighter, isWaiting } of mates) {
    const distance = Math.min(OUT_OF_TOUCH, walking.distance(there, zone));
    sum += distance;
    sumBefore += Math.min(OUT_OF_TOUCH, walking.distance(there, self.zone));
    nearest = Math.min(nearest, distance);
    if (distance === 1) beside++;
    if (distance === 0) melee += fighter.melee.hits;
    if (!isWaiting) {
      if (distance === 0) [settled, spare] = [settled + 1, spare + fighter.spare];
      if (distance > 1) leftBehind++;
      continue;
    }
    const toll = fighter.slips ? 0 : zombiesAt(reading, there);
    const actionsThere = fighter.actions - (distance > 0 ? distance + toll : 0);
    if (distance === 0) waiting++;
    if (actionsThere >= 0) canCome++;
    else if (actionsThere < -1) leftBehind++;
    meleeHelp += fighter.melee.hits * Math.max(0, actionsThere);
    const shots = Math.min(fighter.actions, actionsThere + fighter.range - 1);
    rangedHelp += fighter.ranged.hits * Math.max(0, shots);
  }
  sheet.count(F.matesSettled, settled);
  sheet.count(F.matesWaitingHere, waiting / 2);
  sheet.count(F.matesBeside, beside / 2);
  sheet.count(F.matesCanCome, canCome / 2);
  sheet.count(F.spareWoundsHere, spare / 2);
  sheet.count(F.meleeHelp, meleeHelp / 4);
  sheet.count(F.rangedHelp, rangedHelp / 6);
  sheet.count(F.meleeHere, melee / 2);
  if (mates.length > 0) {
    sheet.put(F.toMates, sum / mates.length / 3);
    sheet.count(F.toNearestMate, nearest);
    sheet.put(F.matesLeftBehind, (2 * leftBehind) / mates.length);
    sheet.put(F.towardsMates, (sumBefore - sum) / mates.length / 2);
  }
  return { spare, meleeHelp, rangedHelp };
}

function describeGround(reading: Reading, zone: ZoneId, sheet: Sheet): void {
  const { scene, walking, outlook, itinerary, lures } = reading;
  let [here, beside, near] = [0, 0, 0];
  for (const spawn of outlook.spawns) {
    const distance = walking.distance(spawn, zone);
    if (distance === 0) here += outlook.arrivals / 2 + outlook.rushing;
    else if (distance === 1) beside += outlook.arrivals / 2 + outlook.rushing;
    else if (distance <= 3) near += outlook.arrivals / 2 / distance;
  }
  sheet.count(F.spawnHere, here);
  sheet.count(F.spawnBeside, beside);
  sheet.count(F.spawnNear, near);
  sheet.put(F.manhole, scene.zone(zone).manholes.length > 0 ? 4 * outlook.manholeChance : 0);
  sheet.flag(F.isRoom, effortFrom(itinerary.rooms, zone) === 0);
  sheet.flag(F.isDeadEnd, walking.neighbours(zone).length < 2);
  sheet.count(F.pocketDepth, Math.min(6, itinerary.pocketDepths[zone] ?? 0) / 2);
  sheet.count(F.sightLines, (scene.ways.sight(zone).length - 1) / 4);
  sheet.put(F.loudness, within(4, lures.loudness(zone)) / 4);
  sheet.flag(
    F.hasCar,
    scene.tokensIn(zone).some(({ kind }) => kind === 'car'),
  );
}

/** Returns the zones gained towards the next stop. */
function describeProgress(reading: Reading, { zone, isSeated }: Place, sheet: Sheet): number {
  const { survivor, bearings, itinerary, treasure } = reading;
  const towards = (field: Field | undefined): number =>
    field ? within(4, effortFrom(field, survivor.zone) - effortFrom(field, zone)) / 2 : 0;
  const toGo = bearings.toGo(zone, isSeated, survivor);
  const progress = within(5, bearings.toGo(survivor.zone, true, survivor) - toGo) / 2;
  sheet.put(F.towardsNext, progress);
  sheet.put(F.towardsNextWhileStalled, progress * impatienceOf(reading));
  sheet.put(F.towardsNextSafely, towards(reading.safeWay));
  sheet.put(F.towardsAfterNext, towards(bearings.afterNext));
  sheet.put(F.towardsOwn, towards(bearings.own));
  sheet.put(F.towardsExit, towards(itinerary.exit));
  sheet.put(F.towardsRoom, towards(itinerary.rooms));
  sheet.put(F.towardsTreasure, towards(treasure?.field));
  return 2 * progress;
}

function describeWayAhead(reading: Reading, { zone, isSeated }: Place, sheet: Sheet): void {
  const { survivor, mates, bearings, itinerary, walking } = reading;
  const { next, crew } = bearings;
  if (!next) return;
  const walk = effortFrom(next, zone);
  let lead = 0;
  for (const mate of mates) lead += within(6, effortFrom(next, mate.zone) - walk) / mates.length;
  let [zombies, monsters] = [0, 0];
  for (const pack of reading.packs) {
    const distance = walking.distance(pack.zone, zone);
    if (distance > LOOK_AHEAD || effortFrom(next, pack.zone) > walk - distance / 2) continue;
    zombies += pack.tally.count;
    monsters += pack.tally.monsters;
  }
  sheet.count(F.zombiesAhead, zombies / 5);
  sheet.count(F.monstersAhead, monsters);
  sheet.count(F.perilAhead, perilAhead(reading, zone) / 4);
  sheet.flag(F.isAtNext, walk === 0);
  sheet.put(F.aheadOfTeam, lead / 3);
  sheet.flag(
    F.doorOnTheWay,
    itinerary.passagesAt(zone).some((passage) => leadsThrough(next, passage, zone)),
  );
  if (!crew || !isSeated) return;
  let fetched = 0;
  for (const other of crew.onFoot)
    fetched += walking.distance(other.zone, survivor.zone) - walking.distance(other.zone, zone);
  sheet.put(F.towardsCrew, within(4, fetched / Math.max(1, crew.onFoot.length)) / 2);
}

/** Writes the row that holds for every intent that leads to a place. */
export function describeSpot(
  reading: Reading,
  place: Place,
  sheet: Sheet,
): Refuge & { row: number } {
  const { survivor, walking } = reading;
  const { zone, isSeated, actions } = place;
  const row = sheet.addRow();
  sheet.flag(F.isHere, zone === survivor.zone);
  sheet.put(F.walk, Math.min(6, walking.distance(zone, survivor.zone)) / 3);
  sheet.put(F.actionsThere, Math.min(6, actions) / 3);
  sheet.flag(F.noActionsThere, actions === 0);
  sheet.flag(F.leavesCar, survivor.car !== null && !isSeated);
  const danger = describePeril(reading, zone, describeCompany(reading, zone, sheet), sheet);
  describeGround(reading, zone, sheet);
  const progress = describeProgress(reading, place, sheet);
  describeWayAhead(reading, place, sheet);
  return { row, zone, danger, progress };
}
