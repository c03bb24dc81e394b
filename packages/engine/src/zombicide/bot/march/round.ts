import type { ZoneId } from '../../board/index.ts';
import type { Network } from '../../model/ways.ts';
import { cornering, FAR, type Routes, routesTo } from '../atlas.ts';
import { isYetToAct } from '../tactics/fighter.ts';
import { costOfWounds } from '../tactics/wounds.ts';
import { WEIGHTS as W } from '../weights.ts';
import { HOPELESS } from './company.ts';
import type { Camp, Orders } from './orders.ts';

/** Fewer zombies than this, on average, count as none. */
const NEGLIGIBLE = 0.3;
/** Zombies more rounds away than this are no threat yet. */
const ROUNDS_AHEAD = 5;

/** One round of a company, played with averages: it advances, fights with the actions left, and is attacked. */
export class Round {
  worth = 0;
  #actions = 0;
  #stragglers = 0;
  #passesRoom = false;
  readonly #orders: Orders;
  readonly #camp: Camp;
  readonly #to: ZoneId;
  readonly #network: Network;
  readonly #routes: Routes;
  readonly #passers: Uint8Array;

  /** `passers` is scratch space, with a place for each zone. */
  constructor(orders: Orders, camp: Camp, to: ZoneId, network: Network, passers: Uint8Array) {
    this.#orders = orders;
    this.#camp = camp;
    this.#to = to;
    this.#network = network;
    this.#routes = routesTo(network, passers.length, to);
    this.#passers = passers.fill(0);
  }

  /** Walks everyone to the end of the leg, past whatever is in the way, and says whether that can be done. */
  advance(detour: number): boolean {
    const { company, isRoom } = this.#orders;
    const { zone, mobs, depth } = this.#camp;
    const size = company.members.length;
    this.#passesRoom = isRoom(this.#to);
    if (depth > 0) this.#walk(zone, size, Math.max(this.#away(zone), company.actions));
    else
      for (const one of company.members)
        this.#walk(one.survivor.zone, 1, isYetToAct(one) ? one.actions : 0);
    if (this.#stragglers > size / 3) return false;
    this.#actions = Math.max(0, this.#actions - detour);

    for (const mob of mobs) {
      mob.left = mob.count;
      const passing = this.#passers[mob.zone] ?? 0;
      if (passing === 0 || mob.foe.effort >= HOPELESS) continue;
      // Those in the way are killed, or else each member pays to slip past them.
      const effort = mob.zone === zone ? mob.foe.effortInside : mob.foe.effort;
      this.#actions -= mob.count * Math.min(effort, passing);
      if (effort > passing) continue;
      mob.left = 0;
      this.worth += mob.count * mob.foe.bounty;
    }
    return this.#actions >= 0;
  }

  /** The most pressing first: zombies that would bite, those that would arrive, a search each, then the rest. */
  fight(): void {
    const { company, searchGain } = this.#orders;
    this.#killWithin(-1);
    this.#killWithin(0);
    if (this.#passesRoom && searchGain > 0) {
      const searches = Math.min(company.members.length, this.#actions);
      this.worth += searches * searchGain;
      this.#actions -= searches;
    }
    this.#killWithin(1);
  }

  isClear(): boolean {
    return this.#camp.mobs.every(({ zone, left }) => zone !== this.#to || left < NEGLIGIBLE);
  }

  /** What the zombies that are left cost: in this round, and later. */
  reckon(isIndoors: boolean): { harm: number; threat: number } {
    const { woundCosts, hits } = this.#orders.company;
    let [bites, extraBites, extraChance, harm, near] = [0, 0, 0, 0, 0];
    for (const { foe, zone, left } of this.#camp.mobs) {
      const away = this.#away(zone);
      if (left === 0 || away > ROUNDS_AHEAD * foe.stride) continue;
      const { type, menace, extraChance: chance } = foe.breed;
      const isUnstoppable = foe.effort >= HOPELESS;
      near += left * menace * Math.max(0, 1 - W.fading * Math.max(0, away / foe.stride - 1));
      if (isUnstoppable && away > 0 && away <= 3)
        harm += W.marchCornered * cornering(this.#network, this.#passers.length, this.#to, zone);
      if (away > foe.stride) continue;
      const attacks = Math.max(0, type.actions - Math.ceil(away / type.speed));
      bites += left * attacks * (isUnstoppable ? W.sureBite : 1);
      extraBites += left * type.actions * chance;
      extraChance = Math.max(extraChance, chance);
      harm += W.marchInside * left * menace;
    }
    const bitten = costOfWounds(woundCosts, bites);
    const worse =
      extraChance > 0 ? costOfWounds(woundCosts, bites + extraBites / extraChance) : bitten;
    harm += W.marchWounds * (bitten + extraChance * (worse - bitten));

    const isCornered = isIndoors || this.#network.neighbours(this.#to).length < 2;
    const overload = ((near * near) / hits) * (isCornered ? W.cornered : 1);
    return { harm, threat: W.marchThreat * near + W.marchSwamped * overload };
  }

  #away(zone: ZoneId): number {
    return Math.min(FAR, this.#routes.distance[zone] ?? FAR);
  }

  #walk(from: ZoneId, members: number, actions: number): void {
    const { company, haste, isRoom } = this.#orders;
    const { next } = this.#routes;
    const to = this.#to;
    const start = this.#away(from) < FAR ? from : to;
    let spare = actions - this.#away(from);
    for (let zone = start; zone !== to; zone = next[zone] ?? to)
      spare -= this.#camp.blockers[zone] ?? 0;
    if (spare < 0) {
      this.worth += members * spare * (W.straggler + haste / company.members.length);
      if (actions > 0) this.#stragglers += members;
      return;
    }
    this.#actions += members * spare;
    for (let zone = start; zone !== to; zone = next[zone] ?? to) {
      this.#passers[zone] = (this.#passers[zone] ?? 0) + members;
      this.#passesRoom ||= isRoom(zone);
    }
  }

  /** Spends actions on the zombies that are within their own stride of the company, give or take a margin. */
  #killWithin(margin: number): void {
    const { company } = this.#orders;
    const { zone: from, mobs } = this.#camp;
    for (const mob of mobs) {
      const away = this.#away(mob.zone);
      if (this.#actions <= 0 || mob.left === 0 || away > mob.foe.stride + margin) continue;
      const isInside = away === 0 && from === this.#to;
      const isBeside = away <= 1 || this.#network.distance(mob.zone, from) === 1;
      const effort = isInside
        ? mob.foe.effortInside
        : mob.foe.effort * (isBeside ? 1 : W.longShot * away);
      if (effort > company.members.length * company.actions) continue;
      const kills = Math.min(mob.left, this.#actions / effort);
      mob.left -= kills;
      this.#actions -= kills * effort;
      this.worth += kills * mob.foe.bounty;
    }
  }
}
