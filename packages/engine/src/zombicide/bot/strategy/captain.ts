import type { ZoneId } from '../../board/index.ts';
import type { Agenda, Step } from '../../finishability/step.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor, ZombieGroup } from '../../model/table.ts';
import type { Network } from '../../model/ways.ts';
import type { Pile, Quartermaster } from '../gear/quartermaster.ts';
import { Company } from '../march/company.ts';
import type { Waypoint } from '../march/orders.ts';
import { centreOf, planRally, type Rally } from '../march/rally.ts';
import type { Roster } from '../tactics/fighter.ts';
import type { Outlook } from '../tactics/outlook.ts';
import { WEIGHTS as W } from '../weights.ts';
import { rescueNearby, shortCut, treasureOnTheWay, wayToARoom } from './detours.ts';
import { type Forager, maySearchIn } from './foraging.ts';
import { Itinerary } from './itinerary.ts';
import {
  distanceTo,
  isAPlace,
  isDeckSearch,
  isQuarry,
  opensAWay,
  waysAfter,
  withMouths,
  zombiesBehind,
  zonesOf,
} from './steps.ts';

/** Survivors within so many zones of each other travel as one group. */
const GROUP_SPAN = 6;
const WAYPOINTS_AHEAD = 3;
const MOST_IMPATIENT = 10;

/** What a group has agreed on for the round. */
export interface Briefing {
  readonly agenda: Agenda;
  /** By id, since a caller may hand over a new copy of the table with each decision. */
  readonly group: readonly string[];
  readonly next: Step | undefined;
  readonly waypoints: readonly Waypoint[];
  readonly rally: Rally;
  /** The ways as they will be once `next` is done. */
  readonly opened: Network;
  /** How hard to press on: less while unarmed, more after rounds without progress. 1 is usual. */
  readonly zeal: number;
  /** What the mission adds to the worth of a search. */
  readonly urgency: number;
  readonly prizeFor: (zombie: ZombieGroup) => number;
}

/** What the decks may bring in this round. */
export interface Survey {
  readonly outlook: Outlook;
  readonly deck: Pile;
}

const stepsOf = ({ now, later }: Agenda): Step[] => [...now, ...later];

/** Beside a room, a poorly armed group is in no hurry, though less so with each round. */
function paceOf(
  { geometry, ways, table }: Scene,
  zone: ZoneId,
  next: Step | undefined,
  readiness: number,
): number {
  if (next && isDeckSearch(next)) return W.paceToARoom;
  const hasRoom = geometry.zones.some(
    ({ id, indoors }) => indoors && ways.walking.distance(id, zone) <= 2,
  );
  const ease = Math.max(readiness * readiness, Math.min(1, table.round / W.roundsToArm / 2));
  return hasRoom ? W.unarmedPace + (1 - W.unarmedPace) * ease : 1;
}

/** Decides, for each group of survivors, which step comes next and where to end the round. */
export class Captain {
  readonly #stores: Quartermaster;
  readonly #roster: Roster;
  #agenda: Agenda | undefined;
  #itinerary: Itinerary | undefined;
  #survey: Survey | undefined;
  #briefings: Briefing[] = [];
  readonly #opened = new Map<string | undefined, Network>();
  /** The nearest that anyone has come to the next step, and in which round. */
  #record = { distance: Infinity, round: 0 };

  constructor(stores: Quartermaster, roster: Roster) {
    this.#stores = stores;
    this.#roster = roster;
  }

  /** Takes note of the agenda, before anything is appraised. */
  read(scene: Scene, agenda: Agenda): Itinerary {
    const before = this.#itinerary;
    if (before && agenda === this.#agenda) return before;
    if (!before || (this.#agenda && stepsOf(this.#agenda).length !== stepsOf(agenda).length))
      this.#record = { distance: Infinity, round: scene.table.round };
    // Door tools are looked after apart: the team needs one, not all.
    const isTool = (card: CardId): boolean =>
      stepsOf(agenda).some((step) => opensAWay(step) && step.cards?.includes(card));
    // The agenda names one weapon for a kill, but any that does it is as welcome.
    const weapons = stepsOf(agenda).flatMap(({ kind, damage = 1, cards = [] }) =>
      kind === 'kill' && damage > 2 ? cards : [],
    );
    this.#stores.want(new Set([...agenda.keep.filter((card) => !isTool(card)), ...weapons]));
    this.#opened.clear();
    this.#briefings = [];
    this.#agenda = agenda;
    this.#itinerary = new Itinerary(scene, withMouths(scene, agenda));
    return this.#itinerary;
  }

  briefingFor(
    scene: Scene,
    survivor: Survivor,
    itinerary: Itinerary,
    survey: Survey,
    forager: Forager,
  ): Briefing {
    if (survey !== this.#survey) this.#briefings = [];
    this.#survey = survey;
    const known = this.#briefings.find(({ group }) => group.includes(survivor.id));
    if (known) return known;
    const briefing = this.#brief(scene, survivor, itinerary, survey, forager);
    this.#briefings.push(briefing);
    return briefing;
  }

  #brief(
    scene: Scene,
    survivor: Survivor,
    itinerary: Itinerary,
    { outlook, deck }: Survey,
    forager: Forager,
  ): Briefing {
    const { agenda } = itinerary;
    const steps = stepsOf(agenda);
    const group = scene.table.survivors.filter(
      ({ status, companion, zone }) =>
        status === 'standing' &&
        !companion &&
        scene.ways.walking.distance(zone, survivor.zone) <= GROUP_SPAN,
    );
    const kits = group.map((member) => this.#stores.kitOf(scene, member));
    const readiness = Math.min(
      1,
      kits.reduce((sum, kit) => sum + kit.strength, 0) / kits.length / W.armed,
    );
    const stops = this.#stops(scene, survivor, group, itinerary, forager, readiness);
    const [next] = stops;
    const waypoints = stops.map((step) => this.#waypoint(scene, step, group));
    const target = waypoints[0]?.zones ?? [];
    const opened = this.#opened.get(next?.token) ?? waysAfter(scene, next);
    this.#opened.set(next?.token, opened);

    const prizeFor = (zombie: ZombieGroup): number => {
      const step = steps.find((each) => isQuarry(scene, zombie, each));
      return step ? W.quarry / (step.count ?? 1) : 0;
    };
    const urgency = steps.some(isDeckSearch) ? W.missionSearch : 0;
    const gain = kits.reduce((sum, kit) => sum + this.#stores.gainFromDraw(deck, kit, kit), 0);
    const hasFire = kits.some(({ items }) =>
      items.some(({ fuel }) => items.some(({ id }) => id === fuel)),
    );
    const pace = paceOf(scene, survivor.zone, next, readiness);
    const zeal = pace * (1 + W.impatience * this.#roundsStalled(scene, group, target));
    const rooms: (boolean | undefined)[] = [];
    const rally = planRally(scene, {
      company: new Company(
        scene,
        group.map((member) => this.#roster.fighter(scene, member)),
        hasFire,
      ),
      route: {
        waypoints,
        opened,
        isPerilous: next !== undefined && zombiesBehind(scene, next) > 0,
      },
      outlook,
      haste: W.haste * group.length * zeal,
      searchGain:
        (itinerary.isLeaving ? W.leaving : 1) *
        W.marchSearch *
        (urgency + (W.find * gain) / kits.length),
      isRoom: (zone) => {
        rooms[zone] ??= maySearchIn(scene, survivor, zone);
        return rooms[zone];
      },
      prizeFor,
    });
    return {
      agenda,
      group: group.map(({ id }) => id),
      next,
      waypoints,
      rally,
      opened,
      zeal,
      urgency,
      prizeFor,
    };
  }

  /** The next few steps in order, led by a detour for weapons if one pays. */
  #stops(
    scene: Scene,
    survivor: Survivor,
    group: readonly Survivor[],
    itinerary: Itinerary,
    forager: Forager,
    readiness: number,
  ): Step[] {
    const { now } = itinerary.agenda;
    const zones = group.map(({ zone }) => zone);
    const canOpen = group.some((member) => this.#stores.kitOf(scene, member).opens);
    const needed =
      itinerary.first(scene, now.filter(isAPlace), zones) ??
      now.find((step) => zonesOf(scene, step).length > 0);
    const door =
      readiness < W.fitToTravel && scene.table.round <= W.roundsToArm
        ? wayToARoom(scene, survivor, itinerary.agenda, canOpen)
        : undefined;
    const centre = centreOf(scene, group);
    const first = rescueNearby(scene, survivor) ?? door ?? needed;
    const stops = first ? [first, ...itinerary.after(first).slice(0, WAYPOINTS_AHEAD)] : [];
    const cut =
      canOpen &&
      needed &&
      first === needed &&
      !needed.cars &&
      shortCut(scene, survivor, centre, zonesOf(scene, needed), itinerary.agenda);
    if (cut && cut !== needed) return [cut, ...stops];
    if (first?.kind === 'escape') return stops;
    const treasure = treasureOnTheWay(
      scene,
      forager,
      centre,
      first ? zonesOf(scene, first) : [],
      door ? 2 : 3,
    );
    return treasure ? [treasure, ...stops] : stops;
  }

  #waypoint(scene: Scene, step: Step, group: readonly Survivor[]): Waypoint {
    const isVisit = step.answer !== undefined || step.kind === 'shoot';
    const isForAll = step.party !== undefined || !isAPlace(step) || !isVisit;
    const kind = step.kind === 'escape' ? 'exit' : isForAll ? 'stay' : 'visit';
    const isAble = (member: Survivor): boolean =>
      (step.who?.includes(member.id) ?? true) &&
      (step.kind !== 'shoot' || cardsOf(member).some((card) => step.cards?.includes(card))) &&
      (!opensAWay(step) || this.#stores.kitOf(scene, member).opens);
    const visitors = group.filter(isAble).map((member) => this.#roster.fighter(scene, member));
    return { zones: zonesOf(scene, step), kind, visitors };
  }

  #roundsStalled(scene: Scene, group: readonly Survivor[], target: readonly ZoneId[]): number {
    const { round } = scene.table;
    const distance = distanceTo(scene.ways.walking, centreOf(scene, group), target);
    if (distance < this.#record.distance) this.#record = { distance, round };
    return Math.min(MOST_IMPATIENT, round - this.#record.round);
  }
}
