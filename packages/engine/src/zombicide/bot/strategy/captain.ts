import { without } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { isZombieNamed, wholeHorde } from '../../core/zombies/horde.ts';
import type { Agenda, Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor, ZombieGroup } from '../../model/table.ts';
import { type Network, Ways } from '../../model/ways.ts';
import type { Pile, Quartermaster } from '../gear/quartermaster.ts';
import { Company } from '../march/company.ts';
import { planRally, type Rally } from '../march/rally.ts';
import type { Waypoint } from '../march/route.ts';
import type { Roster } from '../tactics/fighter.ts';
import type { Outlook } from '../tactics/outlook.ts';
import { WEIGHTS as W } from '../weights.ts';
import { maySearchIn } from './foraging.ts';
import { borderOpenedBy, distanceTo, Itinerary, isAPlace, opensAWay } from './itinerary.ts';

/** Survivors within so many zones of each other travel as one group. */
const GROUP_SPAN = 6;
const WAYPOINTS_AHEAD = 3;

/** What a group has agreed on for the round. */
export interface Briefing {
  readonly agenda: Agenda;
  readonly group: readonly Survivor[];
  readonly next: Step | undefined;
  readonly target: readonly ZoneId[];
  readonly rally: Rally;
  /** The ways as they will be once `next` is done. */
  readonly opened: Network;
  /** What the mission adds to the worth of a search. */
  readonly urgency: number;
  readonly prizeFor: (zombie: ZombieGroup) => number;
}

export interface Survey {
  readonly outlook: Outlook;
  readonly deck: Pile;
}

function isQuarry(scene: Scene, zombie: Pick<ZombieGroup, 'type' | 'figure'>, step: Step): boolean {
  return (
    step.kind === 'kill' && (step.zombies ?? []).some((name) => isZombieNamed(scene, zombie, name))
  );
}

function zonesOf(scene: Scene, step: Step): readonly ZoneId[] {
  if (step.kind !== 'kill') return step.zones;
  return wholeHorde(scene.table).flatMap((squad) =>
    isQuarry(scene, squad, step) ? squad.zone : [],
  );
}

function isDeckSearch({ kind, answer }: Step): boolean {
  return (
    kind === 'search' &&
    answer?.kind !== 'search-car' &&
    !(answer?.kind === 'search' && answer.take)
  );
}

function waypointOf(scene: Scene, step: Step): Waypoint {
  const isForAll = step.party !== undefined || step.kind === 'kill' || isDeckSearch(step);
  const kind = step.kind === 'escape' ? 'exit' : isForAll ? 'stay' : 'visit';
  return { zones: zonesOf(scene, step), kind };
}

function waysAfter(scene: Scene, step: Step | undefined): Network {
  const border = step && opensAWay(step) && borderOpenedBy(scene, step);
  if (!border) return scene.ways.walking;
  const { obstacles } = scene.ways;
  const [shut, barred] = [without(obstacles.shut, border.id), without(obstacles.barred, border.id)];
  return new Ways(scene.geometry, { ...obstacles, shut, barred }).walking;
}

/** Decides, for each group of survivors, which step comes next and where to end the round. */
export class Captain {
  readonly #stores: Quartermaster;
  readonly #roster: Roster;
  #itinerary: Itinerary | undefined;
  #briefings: Briefing[] = [];
  #survey: Survey | undefined;
  readonly #opened = new Map<Step | undefined, Network>();
  /** The least distance to the next step so far, and the round in which that last fell. */
  #closest = { distance: Infinity, round: 0 };

  constructor(stores: Quartermaster, roster: Roster) {
    this.#stores = stores;
    this.#roster = roster;
  }

  briefingFor(scene: Scene, survivor: Survivor, agenda: Agenda, survey: Survey): Briefing {
    let itinerary = this.#itinerary;
    if (itinerary?.agenda !== agenda) {
      const stepsOf = (each?: Agenda): number => (each ? each.now.length + each.later.length : -1);
      if (stepsOf(itinerary?.agenda) !== stepsOf(agenda))
        this.#closest = { distance: Infinity, round: scene.table.round };
      itinerary = new Itinerary(scene, agenda);
      this.#stores.want(new Set(agenda.keep));
      this.#opened.clear();
    }
    if (itinerary !== this.#itinerary || survey !== this.#survey) this.#briefings = [];
    this.#itinerary = itinerary;
    this.#survey = survey;
    const known = this.#briefings.find(({ group }) => group.some(({ id }) => id === survivor.id));
    if (known) return known;
    const briefing = this.#brief(scene, survivor, itinerary, survey);
    this.#briefings.push(briefing);
    return briefing;
  }

  #brief(
    scene: Scene,
    survivor: Survivor,
    itinerary: Itinerary,
    { outlook, deck }: Survey,
  ): Briefing {
    const { agenda } = itinerary;
    const { walking } = scene.ways;
    const steps = [...agenda.now, ...agenda.later];
    const group = scene.table.survivors.filter(
      ({ status, companion, zone }) =>
        status === 'standing' && !companion && walking.distance(zone, survivor.zone) <= GROUP_SPAN,
    );
    const zones = group.map(({ zone }) => zone);
    const next =
      itinerary.first(scene, agenda.now.filter(isAPlace), zones) ??
      agenda.now.find((step) => zonesOf(scene, step).length > 0);
    const waypoints = next
      ? [next, ...itinerary.after(next).slice(0, WAYPOINTS_AHEAD)].map((step) =>
          waypointOf(scene, step),
        )
      : [];
    const target = waypoints[0]?.zones ?? [];
    const opened = this.#opened.get(next) ?? waysAfter(scene, next);
    this.#opened.set(next, opened);

    const prizeFor = (zombie: ZombieGroup): number => {
      const step = steps.find((each) => isQuarry(scene, zombie, each));
      return step ? W.quarry / (step.count ?? 1) : 0;
    };
    const urgency = steps.some(isDeckSearch) ? W.missionSearch : 0;
    const kits = group.map((member) => this.#stores.kitOf(scene, member));
    const gains = kits.map((kit) => W.find * this.#stores.gainFromDraw(deck, kit, kit));
    const hasFire = kits.some(({ items }) =>
      items.some(({ fuel }) => items.some(({ id }) => id === fuel)),
    );
    const rooms: (boolean | undefined)[] = [];
    const rally = planRally(scene, {
      company: new Company(
        scene,
        group.map((member) => this.#roster.fighter(scene, member)),
        hasFire,
      ),
      route: { waypoints, opened },
      outlook,
      haste:
        W.haste * group.length * (1 + W.impatience * this.#roundsStalled(scene, zones, target)),
      searchGain: W.marchSearch * (urgency + gains.reduce((a, b) => a + b) / gains.length),
      isRoom: (zone) => {
        rooms[zone] ??= maySearchIn(scene, survivor, zone);
        return rooms[zone];
      },
      prizeFor,
    });
    return { agenda, group, next, target, rally, opened, urgency, prizeFor };
  }

  #roundsStalled(scene: Scene, zones: readonly ZoneId[], target: readonly ZoneId[]): number {
    const { round } = scene.table;
    const distance = Math.min(...zones.map((zone) => distanceTo(scene.ways.walking, zone, target)));
    if (distance < this.#closest.distance) this.#closest = { distance, round };
    return Math.min(8, round - this.#closest.round);
  }
}
