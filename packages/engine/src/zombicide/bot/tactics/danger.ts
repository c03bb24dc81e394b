import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { Network } from '../../model/ways.ts';
import { cornering, routesTo } from '../atlas.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Fighter, isYetToAct } from './fighter.ts';
import type { Skirmish } from './skirmish.ts';
import { type Approach, costOfStand, type Stand } from './stand.ts';
import { sharedWoundCosts } from './wounds.ts';

const blowsOf = ({ melee, actions }: Fighter): number => melee.hits * actions;

/** Forecasts the coming zombies' phase, and the round after it, for a party that is on the move. */
export class Danger {
  readonly #walking: Network;
  readonly #skirmish: Skirmish;
  readonly #party: readonly Fighter[];
  readonly #others: readonly Fighter[];
  readonly #rally: ZoneId;
  readonly #zones: number;
  /** The melee hits of the whole group in a round. */
  readonly #blows: number;
  readonly #stands: Stand[] = [];
  readonly #joined: (Stand | undefined)[] = [];
  readonly #left: (Stand | undefined)[] = [];
  readonly #approaches: (Approach[] | undefined)[] = [];
  #hash: number | undefined;
  #toOthers = 0;

  constructor(
    scene: Scene,
    skirmish: Skirmish,
    party: readonly Fighter[],
    others: readonly Fighter[],
    rally: ZoneId,
  ) {
    this.#rally = rally;
    this.#zones = scene.geometry.zones.length;
    this.#blows = [...party, ...others].reduce((sum, one) => sum + blowsOf(one), 0.1);
    this.#walking = scene.ways.walking;
    this.#skirmish = skirmish;
    this.#party = party;
    this.#others = others;

    for (const zone of new Set(others.map(({ survivor }) => survivor.zone))) {
      const settled = this.#settledIn(zone);
      const waiting = others.filter((one) => one.survivor.zone === zone && isYetToAct(one));
      if (settled.length > 0) {
        const stand = this.#stand(zone, settled, 1);
        this.#left[zone] = stand;
        this.#stands.push(stand);
      }
      if (waiting.length === 0 || skirmish.countIn(zone) === 0) continue;
      const isStuck = waiting.some((one) => !one.slips && one.actions <= skirmish.countIn(zone));
      this.#stands.push(this.#stand(zone, waiting, isStuck ? W.stuckTeammate : W.waitingTeammate));
    }
  }

  /** What the zombies will cost the rest of the team. */
  toOthers(): number {
    if (this.#hash !== this.#skirmish.hash) {
      this.#hash = this.#skirmish.hash;
      this.#toOthers = 0;
      for (const stand of this.#stands) this.#toOthers += costOfStand(stand);
    }
    return this.#toOthers;
  }

  /** What it adds to that if the party ends its turn in a zone. */
  toParty(zone: ZoneId): number {
    this.#joined[zone] ??= this.#stand(zone, [...this.#settledIn(zone), ...this.#party], 1);
    const before = this.#left[zone];
    return costOfStand(this.#joined[zone]) - (before ? costOfStand(before) : 0);
  }

  #settledIn(zone: ZoneId): Fighter[] {
    return this.#others.filter((one) => one.survivor.zone === zone && !isYetToAct(one));
  }

  #stand(zone: ZoneId, members: readonly Fighter[], weight: number): Stand {
    let [blows, hits, actions] = [0, 1, Infinity];
    const lend = (one: Fighter, share: number): void => {
      blows += share * blowsOf(one);
      hits += share * Math.max(one.melee.hits, one.ranged.hits) * one.actions;
    };
    for (const one of members) {
      lend(one, 1);
      if (one.actions > 0) actions = Math.min(actions, one.slips ? one.actions * 2 : one.actions);
    }
    const sharers = [...members];
    for (const one of this.#others) {
      if (members.includes(one)) continue;
      const isComing =
        isYetToAct(one) && this.#walking.distance(one.survivor.zone, this.#rally) <= one.actions;
      const distance = this.#walking.distance(isComing ? this.#rally : one.survivor.zone, zone);
      if (distance <= 1) lend(one, distance === 0 && isComing ? 1 : W.neighbour);
      if (distance === 0 && isComing && sharers.length < W.sharers) sharers.push(one);
    }
    this.#approaches[zone] ??= this.#approachesTo(zone);
    const walking = this.#walking;
    return {
      weight,
      exits: walking
        .neighbours(zone)
        .map((exit) => (walking.neighbours(exit).length < 2 ? W.deadEnd : 0)),
      approaches: this.#approaches[zone],
      woundCosts: sharedWoundCosts(sharers),
      crowd: 1 + W.crowd * (members.length - 1),
      actions: actions === Infinity ? 1 : actions,
      presence: blows / this.#blows,
      hits,
    };
  }

  /** Every zombie is taken to come: one that is near enough to matter nearly always does. */
  #approachesTo(zone: ZoneId): Approach[] {
    const byRounds = [1, 1, W.twoRoundsAway, W.threeRoundsAway];
    const approaches: Approach[] = [];
    const { distance: distances, next } = routesTo(this.#walking, this.#zones, zone);
    for (const pack of this.#skirmish.packs) {
      const { actions, speed, wounds, traits } = pack.breed.type;
      const distance = distances[pack.zone] ?? Infinity;
      const moves = Math.ceil(distance / speed);
      const nearness = byRounds[Math.ceil(moves / actions)];
      if (nearness === undefined) continue;
      const tramples = moves > 0 && moves <= actions && traits.includes('wounds-on-entry');
      const bitesIn = (activation: number): number =>
        wounds * Math.max(0, Math.min(actions, activation * actions - moves));
      let reached = pack.zone;
      for (let step = 0; step < actions * speed; step++) reached = next[reached] ?? reached;
      approaches.push({
        pack,
        isThere: distance === 0,
        bites: bitesIn(1) + (tramples ? 2 : 0),
        exit: this.#walking.neighbours(zone).indexOf(reached),
        // When figures run short, a second extra activation is no longer rare.
        extraBites: bitesIn(2) + (bitesIn(3) * pack.breed.extraChance) / 2,
        corners:
          pack.isUnstoppable && distance > 0
            ? cornering(this.#walking, this.#zones, zone, pack.zone)
            : 0,
        arrives: moves <= actions,
        pressure: nearness * pack.breed.menace,
      });
    }
    return approaches;
  }
}
