import { openingOf, toolOf } from '../../core/actions/doors.ts';
import { DEED as F } from '../judgement/features.ts';
import { impatienceOf } from '../judgement/situation.ts';
import { leadsThrough } from '../judgement/spot.ts';
import type { Reading } from '../reading/reading.ts';
import { liesBehind, type Passage } from '../route/passages.ts';
import { type Deed, drawing, type Menu, type Spot } from './menu.ts';

const FREE_OPENING = ['open-door'] as const;

function deedFor({ scene, survivor }: Reading, { answer }: Passage): Deed | undefined {
  const isDoor = answer.kind === 'open-door';
  const free = isDoor ? FREE_OPENING : [];
  if ((isDoor ? openingOf : toolOf)(scene, survivor)) return { answer, free };
  const tool = survivor.reserve.find((card) => scene.card(card)['opens-doors']);
  return tool === undefined ? undefined : { answer, free, ...drawing(tool) };
}

function describeBeyond({ reading, sheet }: Menu, passage: Passage, { zone }: Spot): void {
  const { scene, packs, outlook, walking, mates } = reading;
  const far = passage.zones[0] === zone ? passage.zones[1] : passage.zones[0];
  let [zombies, atTheDoor, monsters, stirred] = [0, 0, 0, 0];
  for (const pack of packs) {
    // Any of the rooms' cards may activate zombies that are at someone's throat already.
    let { bites } = pack.threatAt(walking.distance(pack.zone, zone));
    for (const mate of mates)
      bites = Math.max(bites, pack.threatAt(walking.distance(pack.zone, mate.zone)).bites);
    stirred += (bites * pack.extraChance * passage.rooms) / Math.max(1, outlook.spawns.length);
    const threat = pack.threatAt(walking.distance(pack.zone, far) + 1);
    atTheDoor += threat.arrivals + threat.bites;
    if (!liesBehind(scene, passage, zone, pack.zone)) continue;
    zombies += pack.tally.count;
    monsters += pack.tally.monsters;
  }
  sheet.count(F.roomsBehind, (passage.rooms * outlook.arrivals) / 4);
  sheet.count(F.zombiesBehind, zombies / 5);
  sheet.count(F.zombiesAtTheDoor, atTheDoor / 2);
  sheet.count(F.stirsBites, 2 * stirred);
  sheet.count(F.monstersBehind, monsters);
  sheet.count(
    F.spawnsBehind,
    outlook.spawns.filter((spawn) => liesBehind(scene, passage, zone, spawn)).length,
  );
}

/** Opening any door or barricade at a spot, whether or not the mission needs it. */
export function addOpenings(menu: Menu, spot: Spot): void {
  const { reading, sheet } = menu;
  const { itinerary, bearings, treasure } = reading;
  for (const passage of spot.isSeated ? [] : itinerary.passagesAt(spot.zone)) {
    const deed = deedFor(reading, passage);
    if (!deed || !menu.add(spot, deed)) continue;
    const isAStop = itinerary.stops.some(({ step }) =>
      step.token === undefined
        ? step.kind === 'open' && step.zones.includes(spot.zone)
        : step.token === passage.token,
    );
    const isOnTheWay = isAStop || leadsThrough(bearings.next, passage, spot.zone);
    sheet.flag(F.open, true);
    sheet.flag(F.opensToNext, isOnTheWay);
    sheet.flag(F.opensSafeWay, leadsThrough(reading.safeWay, passage, spot.zone));
    sheet.put(F.opensWhileStalled, isOnTheWay ? impatienceOf(reading) : 0);
    sheet.flag(F.opensToOwn, isAStop || leadsThrough(bearings.own, passage, spot.zone));
    sheet.flag(F.opensToRoom, leadsThrough(itinerary.rooms, passage, spot.zone));
    sheet.flag(F.opensToTreasure, leadsThrough(treasure?.field, passage, spot.zone));
    describeBeyond(menu, passage, spot);
  }
}
