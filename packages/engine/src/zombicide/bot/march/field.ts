import { copiesOf } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { noiseByZone } from '../../core/noise.ts';
import { wholeHorde } from '../../core/zombies/horde.ts';
import type { Scene } from '../../model/scene.ts';
import type { Network } from '../../model/ways.ts';
import { FAR, type Routes, routesTo } from '../atlas.ts';
import { distanceTo } from '../strategy/steps.ts';
import { isYetToAct } from '../tactics/fighter.ts';
import { WEIGHTS as W } from '../weights.ts';
import { HOPELESS } from './company.ts';
import type { Camp, Leg, Mob, Orders } from './orders.ts';
import { Round } from './round.ts';

/** Zombies and spawn zones farther than this do not reach the company within the look-ahead. */
const HORIZON = 11;

/** Plays whole rounds with averages: the company as one figure, and zombies by the fraction. */
export class Field {
  readonly start: Camp;
  readonly #scene: Scene;
  readonly #orders: Orders;
  readonly #zones: number;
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
    this.#lure = loud.find(([, noise]) => noise > company.members.length)?.[0];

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
  #toGo(zone: ZoneId, visited: number): number {
    const waypoint = this.#orders.route.waypoints[visited];
    if (!waypoint) return 0;
    const { walking, throughDoors } = this.#scene.ways;
    const zones = distanceTo(visited === 0 ? walking : throughDoors, zone, waypoint.zones);
    return Math.min(FAR, zones) + (this.#remaining[visited] ?? 0);
  }

  /** Tries a round that ends in a zone, and leaves in each mob how many of it are `left`. */
  tryLeg(camp: Camp, to: ZoneId, mayVisit: boolean): Leg | undefined {
    const { company, route, haste, outlook } = this.#orders;
    const detour = mayVisit ? this.#detour(camp, to) : -1;
    const visited = camp.visited + (detour >= 0 ? 1 : 0);
    const network = this.#network(visited);
    if (network.distance(camp.zone, to) > company.actions + 0.5) return undefined;
    const round = new Round(this.#orders, camp, to, network, this.#passers);
    if (!round.advance(Math.max(0, detour))) return undefined;
    round.fight();

    const progress = haste * (this.#toGo(camp.zone, camp.visited) - this.#toGo(to, visited));
    const goal = route.waypoints[visited];
    if (goal?.kind === 'exit' && goal.zones.includes(to) && round.isClear())
      return { to, visited, worth: round.worth + progress + haste * FAR, threat: 0, isOver: true };

    this.#hazards[to] ??= outlook.hazard(this.#scene, to);
    const { harm, threat } = round.reckon(this.#scene.zone(to).indoors);
    const worth = round.worth + progress - harm - W.marchHazard * this.#hazards[to];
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
