import { copiesOf } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { noiseByZone } from '../../core/noise.ts';
import { wholeHorde } from '../../core/zombies/horde.ts';
import type { Scene } from '../../model/scene.ts';
import type { ZombieGroup } from '../../model/table.ts';
import { type Network, UNREACHABLE } from '../../model/ways.ts';
import { cornering, type Routes, routesTo } from '../atlas.ts';
import { distanceTo } from '../strategy/steps.ts';
import { isYetToAct } from '../tactics/fighter.ts';
import type { Outlook } from '../tactics/outlook.ts';
import { costOfWounds } from '../tactics/wounds.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Company, type Foe, HOPELESS } from './company.ts';
import type { Route } from './route.ts';

export interface Orders {
  readonly company: Company;
  readonly route: Route;
  readonly outlook: Outlook;
  /** The worth of a zone's progress, and of one search. */
  readonly haste: number;
  readonly searchGain: number;
  readonly isRoom: (zone: ZoneId) => boolean;
  readonly prizeFor: (zombie: ZombieGroup) => number;
}

/** So many zombies, on average. */
interface Mob {
  readonly foe: Foe;
  readonly zone: ZoneId;
  readonly count: number;
  /** Those left after the round that was last tried. */
  left: number;
}

/** The company and the zombies at the start of a round. */
export interface Camp {
  readonly zone: ZoneId;
  readonly visited: number;
  readonly mobs: readonly Mob[];
  /** By zone: the zombies that the company cannot kill. */
  readonly blockers: readonly number[];
  readonly depth: number;
}

/** One round of a march, up to the zombies' attacks. */
export interface Leg {
  readonly to: ZoneId;
  readonly visited: number;
  readonly worth: number;
  /** What the zombies that remain are likely to cost later. */
  readonly threat: number;
  readonly isOver: boolean;
}

/** Zombies and spawn zones farther than this do not reach the company within the look-ahead. */
const HORIZON = 11;
const FAR = 30;

/** Plays whole rounds with averages: the company as one figure, and zombies by the fraction. */
export class Field {
  readonly start: Camp;
  readonly #scene: Scene;
  readonly #orders: Orders;
  readonly #zones: number;
  readonly #size: number;
  readonly #arrivals: Mob[] = [];
  /** A zone that is noisier than the company, and draws the zombies that do not see it. */
  readonly #lure: ZoneId | undefined;
  readonly #remaining: number[] = [];
  readonly #passers: Uint8Array;
  readonly #hazards: (number | undefined)[] = [];

  constructor(scene: Scene, orders: Orders, zone: ZoneId) {
    const { company, outlook, route, prizeFor } = orders;
    this.#scene = scene;
    this.#orders = orders;
    this.#zones = scene.geometry.zones.length;
    this.#size = company.members.length;
    this.#passers = new Uint8Array(this.#zones);
    const mob = (type: string, at: ZoneId, count: number): Mob[] =>
      at >= 0 && route.opened.distance(at, zone) <= HORIZON
        ? [
            {
              foe: company.foe(outlook.breed(type), prizeFor),
              zone: at,
              count,
              left: 0,
            },
          ]
        : [];
    const mobs = wholeHorde(scene.table).flatMap((squad) =>
      mob(squad.type, squad.zone, squad.count),
    );
    this.start = { zone, visited: 0, mobs, blockers: this.#blockers(mobs), depth: 0 };
    for (const spawn of outlook.spawns) {
      for (const [type, count] of outlook.typicalCard)
        this.#arrivals.push(...mob(type, spawn, count));
    }
    const loud = [...noiseByZone(scene)].filter(([at]) => scene.table.lastingNoise.includes(at));
    this.#lure = loud.find(([, noise]) => noise > this.#size)?.[0];

    let length = 0;
    for (let index = route.waypoints.length - 1; index >= 0; index--) {
      const from = route.waypoints[index]?.zones[0] ?? zone;
      const onward = route.waypoints[index + 1]?.zones ?? [];
      length += W.visit + Math.min(FAR, distanceTo(scene.ways.throughDoors, from, onward));
      this.#remaining[index] = length;
    }
  }

  /** The zones that the company might end a round in. */
  destinations({ zone, depth }: Camp): ZoneId[] {
    const { company, route } = this.#orders;
    const { distance } = this.#routesTo(route.opened, zone);
    const reach = Math.floor(company.actions + (depth === 0 ? 0.5 : 0));
    const zones: ZoneId[] = [];
    for (let to = 0; to < this.#zones; to++) if ((distance[to] ?? FAR) <= reach) zones.push(to);
    return zones;
  }

  /** The zones still to walk. */
  toGo(zone: ZoneId, visited: number): number {
    const waypoint = this.#orders.route.waypoints[visited];
    if (!waypoint) return 0;
    const { walking, throughDoors } = this.#scene.ways;
    const zones = distanceTo(visited === 0 ? walking : throughDoors, zone, waypoint.zones);
    return Math.min(FAR, zones) + (this.#remaining[visited] ?? 0);
  }

  /** Tries a round that ends in a zone, and leaves in each mob how many of it are `left`. */
  tryLeg(camp: Camp, to: ZoneId, mayVisit: boolean): Leg | undefined {
    const { company, route, haste, searchGain, isRoom } = this.#orders;
    const size = this.#size;
    const detour = mayVisit ? this.#detour(camp, to) : -1;
    const visited = camp.visited + (detour >= 0 ? 1 : 0);
    const { distance, next } = this.#routesTo(this.#network(visited), to);
    const steps = distance[camp.zone] ?? UNREACHABLE;
    if (steps > company.actions + 0.5) return undefined;

    let worth = 0;
    let actions = -Math.max(0, detour);
    let stragglers = 0;
    let passesRoom = isRoom(to);
    const passers = this.#passers.fill(0);
    const walk = (from: ZoneId, members: number, own: number): void => {
      let spare = own - Math.min(FAR, distance[from] ?? FAR);
      if (spare > -FAR / 2)
        for (let zone = from; zone !== to; zone = next[zone] ?? to)
          spare -= camp.blockers[zone] ?? 0;
      if (spare < 0) {
        worth += members * (W.straggler + haste / size) * spare;
        if (own > 0) stragglers += members;
        return;
      }
      actions += members * spare;
      for (let zone = from; zone !== to; zone = next[zone] ?? to) {
        passers[zone] = (passers[zone] ?? 0) + members;
        passesRoom ||= isRoom(zone);
      }
    };
    if (camp.depth > 0) walk(camp.zone, size, Math.max(steps, company.actions));
    else
      for (const one of company.members)
        walk(one.survivor.zone, 1, isYetToAct(one) ? one.actions : 0);
    if (stragglers > size / 3) return undefined;
    actions = Math.max(0, actions);

    for (const mob of camp.mobs) {
      mob.left = mob.count;
      const passing = passers[mob.zone] ?? 0;
      if (passing === 0 || mob.foe.effort >= HOPELESS) continue;
      // Those in the way are killed, or else each member pays to slip past them.
      const effort = mob.zone === camp.zone ? mob.foe.effortInside : mob.foe.effort;
      actions -= mob.count * Math.min(effort, passing);
      if (effort > passing) continue;
      mob.left = 0;
      worth += mob.count * mob.foe.bounty;
    }
    if (actions < 0) return undefined;

    const behind = this.#routesTo(this.#network(visited), camp.zone).distance;
    // The most pressing first: those that would bite, those that would arrive, then the rest.
    for (let margin = -1; margin <= 1; margin++) {
      if (margin === 1 && passesRoom && searchGain > 0) {
        const searches = Math.min(size, actions);
        worth += searches * searchGain;
        actions -= searches;
      }
      for (const mob of camp.mobs) {
        const away = distance[mob.zone] ?? FAR;
        if (actions <= 0 || mob.left === 0 || away > mob.foe.stride + margin) continue;
        const isInside = away === 0 && steps === 0;
        const isBeside = away <= 1 || behind[mob.zone] === 1;
        const effort = isInside
          ? mob.foe.effortInside
          : mob.foe.effort * (isBeside ? 1 : W.longShot * away);
        if (effort > size * company.actions) continue;
        const kills = Math.min(mob.left, actions / effort);
        mob.left -= kills;
        actions -= kills * effort;
        worth += kills * mob.foe.bounty;
      }
    }

    let [bites, extraBites, extraChance, load, threat, there] = [0, 0, 0, 0, 0, 0];
    for (const { foe, zone, left } of camp.mobs) {
      const away = distance[zone] ?? FAR;
      if (left === 0 || away > 5 * foe.stride) continue;
      const { type, menace, extraChance: chance } = foe.breed;
      threat += left * menace * Math.max(0, 1 - W.fading * Math.max(0, away / foe.stride - 1));
      if (foe.effort >= HOPELESS && away > 0 && away <= 3)
        worth -= W.marchCornered * cornering(this.#network(visited), this.#zones, to, zone);
      if (away > foe.stride) continue;
      if (away === 0) there += left;
      const certainty = foe.effort >= HOPELESS ? W.sureBite : 1;
      bites += certainty * left * Math.max(0, type.actions - Math.ceil(away / type.speed));
      extraBites += left * type.actions * chance;
      extraChance = Math.max(extraChance, chance);
      load += left * menace;
    }
    worth -= haste * (this.toGo(to, visited) - this.toGo(camp.zone, camp.visited));
    const goal = route.waypoints[visited];
    if (goal?.kind === 'exit' && there < 0.3 && goal.zones.includes(to))
      return { to, visited, worth: worth + haste * FAR, threat: 0, isOver: true };

    const bitten = costOfWounds(company.woundCosts, bites);
    const worse =
      extraChance > 0 ? costOfWounds(company.woundCosts, bites + extraBites / extraChance) : bitten;
    this.#hazards[to] ??= this.#orders.outlook.hazard(this.#scene, to);
    worth -=
      W.marchWounds * (bitten + extraChance * (worse - bitten)) +
      W.marchInside * load +
      W.marchHazard * this.#hazards[to];
    const ways = this.#network(visited).neighbours(to).length;
    const overload = (threat * threat) / company.hits;
    const isCornered = ways < 2 || this.#scene.zone(to).indoors;
    threat = W.marchThreat * threat + W.marchSwamped * overload * (isCornered ? W.cornered : 1);
    return { to, visited, worth, threat, isOver: false };
  }

  /** The next round's camp, after the zombies have moved and spawned. */
  after(camp: Camp, { to, visited }: Leg): Camp {
    this.tryLeg(camp, to, visited > camp.visited);
    const network = this.#network(visited);
    const toCompany = this.#routesTo(network, to).next;
    const toLure = this.#lure === undefined ? toCompany : this.#routesTo(network, this.#lure).next;
    const inSight =
      this.#lure === undefined ? [] : this.#scene.sight(to, null).map(({ zone }) => zone);
    const mobs: Mob[] = [];
    for (const { foe, zone: from, left } of camp.mobs) {
      if (left < 0.05) continue;
      let zone = from;
      for (let step = 0; step < foe.stride; step++)
        zone = (inSight.includes(zone) ? toCompany : toLure)[zone] ?? zone;
      mobs.push({ foe, zone, count: left, left });
    }
    for (const mob of this.#arrivals) mobs.push(mob);
    return { zone: to, visited, mobs, blockers: this.#blockers(mobs), depth: camp.depth + 1 };
  }

  #blockers(mobs: readonly Mob[]): number[] {
    const blockers = copiesOf(0, this.#zones);
    for (const { foe, zone, count } of mobs)
      if (foe.effort >= HOPELESS) blockers[zone] = (blockers[zone] ?? 0) + count;
    return blockers;
  }

  /** The actions that it takes one member to visit the next waypoint on the way, or -1 if none can. */
  #detour({ zone, visited, depth }: Camp, to: ZoneId): number {
    const { company, route } = this.#orders;
    const waypoint = route.waypoints[visited];
    const stop = waypoint?.zones[0];
    if (waypoint?.kind !== 'visit' || stop === undefined) return -1;
    const there = this.#network(visited).distance(zone, stop);
    const back = route.opened.distance(to, stop);
    const rest = 1 + Math.max(0, back - 1);
    const isInReach =
      depth > 0
        ? there + rest <= company.actions + 0.5
        : waypoint.visitors.some(
            (one) =>
              isYetToAct(one) &&
              this.#scene.ways.walking.distance(one.survivor.zone, stop) + rest <= one.actions,
          );
    if (!isInReach) return -1;
    return Math.max(0, there + back - route.opened.distance(zone, to)) + 1;
  }

  #network(visited: number): Network {
    return visited > 0 ? this.#orders.route.opened : this.#scene.ways.walking;
  }

  #routesTo(network: Network, to: ZoneId): Routes {
    return routesTo(network, this.#zones, to);
  }
}
