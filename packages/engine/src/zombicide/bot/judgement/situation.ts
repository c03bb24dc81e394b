import type { ZoneId } from '../../board/index.ts';
import { actionsLeft, freeActionsLeft } from '../../core/actions/payment.ts';
import { LEVEL_THRESHOLDS } from '../../core/survivors/experience.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import type { Reading } from '../reading/reading.ts';
import { effortFrom, type Field } from '../route/atlas.ts';
import { isDeckSearch, isOpenTo } from '../route/steps.ts';
import { SITUATION as F } from './features.ts';
import { type Sheet, within } from './sheet.ts';

const LONGEST_STALL = 12;

/** From 0 to 2. */
export const impatienceOf = ({ stalled }: Reading): number =>
  (2 * Math.max(0, Math.min(LONGEST_STALL, stalled) - 1)) / (LONGEST_STALL - 1);

/** What the zombies add to the effort from a zone to the next stop. */
export function perilAhead({ bearings: { next }, safeWay }: Reading, zone: ZoneId): number {
  return next && safeWay ? Math.min(30, effortFrom(safeWay, zone) - effortFrom(next, zone)) : 0;
}

function describeSelf(reading: Reading, sheet: Sheet): void {
  const { survivor, self, mates, turn, stores, larder } = reading;
  const { fighter, kit } = self;
  sheet.put(F.actions, actionsLeft(reading) / 3);
  sheet.count(F.freeActions, freeActionsLeft(reading).length);
  sheet.flag(F.hasSearched, turn.used.includes('search'));
  sheet.flag(F.isSeated, survivor.car !== null);
  sheet.flag(F.isDriving, survivor.driving);
  sheet.count(F.spareWounds, fighter.spare);
  sheet.flag(F.isFrail, fighter.spare <= 0);
  sheet.flag(F.slips, fighter.slips);
  sheet.flag(F.shrugsOffSpray, fighter.shrugsOffSpray);
  sheet.flag(F.opensDoors, kit.opens);
  sheet.flag(F.isLastOpener, kit.opens && !mates.some((mate) => mate.kit.opens));
  sheet.count(F.missionCards, kit.wanted);
  sheet.count(F.meleeHits, fighter.melee.hits);
  sheet.count(F.rangedHits, fighter.ranged.hits);
  sheet.put(F.range, Math.min(3, fighter.range) / 3);
  sheet.flag(F.killsTough, fighter.damage >= 2);
  sheet.flag(F.killsMonsters, fighter.damage >= 3);
  sheet.count(F.gainFromDeck, stores.gainFromDraw(larder.deck, kit) / 3);
  sheet.put(F.level, Math.min(2, survivor.level) / 2);
}

function describeTeam(reading: Reading, sheet: Sheet): void {
  const { survivor, self, mates, outlook, packs, walking } = reading;
  const team = [self, ...mates];
  let [xp, mostXp, strength, frail, heavy, waiting] = [0, 0, 0, 0, 0, 0];
  for (const member of team) {
    xp += member.survivor.xp / team.length;
    mostXp = Math.max(mostXp, member.survivor.xp);
    strength += member.kit.strength / team.length;
    frail += Number(member.fighter.spare <= 0);
    heavy += Number(member.fighter.damage >= 2);
    waiting += Number(member.isWaiting);
  }
  const floor = LEVEL_THRESHOLDS[outlook.level] ?? 0;
  const band = (LEVEL_THRESHOLDS[outlook.level + 1] ?? Infinity) - floor;
  sheet.put(F.xpOverTeam, within(2, (survivor.xp - xp) / 6));
  sheet.put(F.nearsNextDanger, Math.max(0, (mostXp - floor) / band));
  sheet.put(F.teamTowardsNextDanger, within(1, (xp - floor) / band));
  sheet.flag(F.isYellow, outlook.level >= 1);
  sheet.flag(F.isOrange, outlook.level >= 2);
  sheet.flag(F.isRed, outlook.level >= 3);
  sheet.put(F.teamSize, team.length / 6 - 1);
  sheet.put(F.matesWaiting, Math.min(2, waiting / 3));
  sheet.put(F.teamStrength, Math.min(2, strength / 25));
  sheet.put(F.strengthOverTeam, within(2, (self.kit.strength - strength) / 15));
  sheet.count(F.teamKillsTough, heavy / 2);
  sheet.flag(F.teamKillsMonsters, reading.teamDamage >= 3);
  sheet.put(F.teamFrail, (2 * frail) / team.length);

  let [onSettled, onWaiting, arrivals] = [0, 0, 0];
  for (const { zone, isWaiting } of mates) {
    const share = 1 / mates.filter((other) => other.zone === zone).length;
    for (const pack of packs) {
      const threat = pack.threatAt(walking.distance(pack.zone, zone));
      if (isWaiting) onWaiting += share * threat.bites;
      else onSettled += share * threat.bites;
      arrivals += share * threat.arrivals;
    }
  }
  sheet.count(F.bitesOnSettled, onSettled);
  sheet.count(F.bitesOnWaiting, onWaiting);
  sheet.count(F.arrivalsOnMates, arrivals / 3);
}

function describeHorde({ packs, walking, self, outlook }: Reading, sheet: Sheet): void {
  let [all, inTouch, monsters, extraChance] = [0, 0, 0, 0];
  for (const { zone, tally, extraChance: chance } of packs) {
    all += tally.count;
    if (walking.distance(zone, self.zone) === UNREACHABLE) continue;
    inTouch += tally.count;
    monsters += tally.monsters;
    extraChance = Math.max(extraChance, chance);
  }
  sheet.count(F.horde, all / 25);
  sheet.count(F.hordeInTouch, inTouch / 20);
  sheet.count(F.monstersInTouch, monsters);
  sheet.put(F.extraActivationChance, extraChance);
  sheet.count(F.influx, (outlook.arrivals * outlook.spawns.length) / 8);
}

function describeMission(reading: Reading, sheet: Sheet): void {
  const { scene, survivor, bearings, itinerary, treasure } = reading;
  const { step, crew } = bearings;
  const farness = (field: Field | undefined): number =>
    field ? Math.min(16, effortFrom(field, survivor.zone)) / 6 : 0;
  sheet.flag(F.isAnyDeathFatal, reading.isAnyDeathFatal);
  sheet.flag(F.isSecondEdition, scene.plan.catalog.modules.has('second-edition'));
  sheet.put(F.round, Math.min(10, scene.table.round) / 10);
  sheet.put(F.stalled, impatienceOf(reading));
  sheet.count(F.work, Math.min(120, reading.work) / 30);
  sheet.count(F.drawsToGo, Math.min(80, reading.drawsToGo) / 20);
  sheet.flag(F.hasNoStop, !step);
  sheet.flag(F.nextIsSearch, step !== undefined && isDeckSearch(step));
  sheet.flag(F.nextIsKill, step?.kind === 'kill');
  sheet.flag(F.nextIsEscape, step?.kind === 'escape');
  sheet.flag(F.nextIsForOthers, step !== undefined && !isOpenTo(scene, survivor, step));
  sheet.count(F.toNext, farness(bearings.next));
  sheet.count(F.perilOnTheWay, perilAhead(reading, survivor.zone) / 4);
  sheet.count(F.toOwn, farness(bearings.own));
  sheet.put(F.leadToOwn, within(3, bearings.lead) / 3);
  sheet.count(F.toRoom, farness(itinerary.rooms));
  sheet.count(F.toTreasure, farness(treasure?.field));
  sheet.count(F.treasure, (treasure?.gain ?? 0) / 10);
  sheet.flag(F.hasCrew, crew !== undefined);
  sheet.count(F.crewAwaited, crew?.onFoot.filter((other) => other !== survivor).length ?? 0);
}

/** Writes the row that holds for every intent of a decision. */
export function describeSituation(reading: Reading, sheet: Sheet): void {
  sheet.addRow();
  sheet.flag(F.always, true);
  describeSelf(reading, sheet);
  describeTeam(reading, sheet);
  describeHorde(reading, sheet);
  describeMission(reading, sheet);
}
