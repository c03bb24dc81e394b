import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { Network } from '../../model/ways.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Fighter, isYetToAct } from './fighter.ts';
import type { Pack, Skirmish } from './skirmish.ts';

/** What a pack would do to a zone, for each of its zombies. */
interface Approach {
  readonly pack: Pack;
  readonly isThere: boolean;
  /** Wounds in the coming activation, and more if a card activates it again. */
  readonly bites: number;
  readonly extraBites: number;
  /** It stands in the zone when the next round begins. */
  readonly arrives: boolean;
  readonly pressure: number;
}

/** Survivors who face the zombies together in one zone. */
interface Stand {
  readonly zone: ZoneId;
  readonly weight: number;
  readonly approaches: readonly Approach[];
  /** What so many wounds cost, shared out as well as can be. */
  readonly woundCosts: readonly number[];
  readonly crowd: number;
  readonly actions: number;
  /** The hits that they and their neighbours deal in a round: in melee, and by any means. */
  readonly blows: number;
  readonly hits: number;
}

/** Teammates farther than this gain nothing from what a survivor does in one turn. */
const EARSHOT = 7;

/** What so many wounds cost some survivors, when they are shared out as well as can be. */
export function sharedWoundCosts(members: readonly Fighter[]): number[] {
  const costs: number[] = [];
  for (const { woundCosts } of members) for (const cost of woundCosts) costs.push(cost);
  const totals = [0];
  let total = 0;
  for (const cost of costs.sort((a, b) => a - b)) {
    total += cost;
    totals.push(total);
  }
  return totals;
}

export function costOfWounds(woundCosts: readonly number[], wounds: number): number {
  const last = woundCosts.length - 1;
  // Fewer is still better when all seems lost.
  if (wounds >= last) return (woundCosts[last] ?? 0) + (wounds - last) * W.wound;
  const whole = Math.floor(wounds);
  const below = woundCosts[whole] ?? 0;
  return below + ((woundCosts[whole + 1] ?? 0) - below) * (wounds - whole);
}

function costOfStand(stand: Stand): number {
  const { approaches } = stand;
  if (approaches.length === 0) return 0;
  let [bites, extraBites, extraChance] = [0, 0, 0];
  let [inside, load, sprayers, pressure] = [0, 0, 0, 0];
  for (const approach of approaches) {
    const { count, breed, help, meleeHelp } = approach.pack;
    if (count === 0) continue;
    pressure += count * approach.pressure;
    if (!approach.arrives) continue;
    const left = Math.max(count * W.leftByBackup, count - (approach.isThere ? meleeHelp : help));
    bites += left * approach.bites;
    const extra = left * approach.extraBites * breed.extraChance;
    extraBites += extra;
    extraChance = Math.max(extraChance, breed.extraChance);
    inside += left;
    load += left * breed.menace;
    if (breed.sprays) sprayers += left;
  }
  let cost = stand.crowd * pressure * (W.pressure + (W.swamped * pressure) / stand.hits);
  if (inside === 0) return cost * stand.weight;

  const bitten = costOfWounds(stand.woundCosts, bites);
  cost += bitten;
  if (extraBites > 0) {
    const worse = costOfWounds(stand.woundCosts, bites + extraBites / extraChance);
    cost += W.extraActivation * extraChance * (worse - bitten);
  }
  cost += stand.crowd * (W.inside * load + W.toxicInside * sprayers);
  // Leaving costs an action for each zombie, so a crowd has to be fought where it stands.
  const trapped = Math.min(1, (inside - stand.actions + W.trapMargin) / W.trapMargin);
  if (trapped > 0) {
    const unkilled = Math.max(0, inside - sprayers - stand.blows * W.blowsLanded);
    cost += W.trapped * trapped * costOfWounds(stand.woundCosts, unkilled + sprayers);
  }
  return cost * stand.weight;
}

/** Forecasts the coming zombies' phase, and the round after it, for a party that is on the move. */
export class Danger {
  readonly #walking: Network;
  readonly #skirmish: Skirmish;
  readonly #party: readonly Fighter[];
  readonly #others: readonly Fighter[];
  readonly #rally: ZoneId;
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
    this.#walking = scene.ways.walking;
    this.#skirmish = skirmish;
    this.#party = party;
    this.#others = others;
    const origin = party[0]?.survivor.zone ?? 0;
    for (const zone of new Set(others.map(({ survivor }) => survivor.zone))) {
      if (this.#walking.distance(zone, origin) > EARSHOT) continue;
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
      blows += share * one.melee.hits * one.actions;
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
    return {
      zone,
      weight,
      approaches: this.#approaches[zone],
      woundCosts: sharedWoundCosts(sharers),
      crowd: 1 + W.crowd * (members.length - 1),
      actions,
      blows,
      hits,
    };
  }

  /** Every zombie is taken to come: one that is near enough to matter nearly always does. */
  #approachesTo(zone: ZoneId): Approach[] {
    const byRounds = [1, 1, W.twoRoundsAway, W.threeRoundsAway];
    const approaches: Approach[] = [];
    for (const pack of this.#skirmish.packs) {
      const { actions, speed, wounds, traits } = pack.breed.type;
      const distance = this.#walking.distance(pack.zone, zone);
      const moves = Math.ceil(distance / speed);
      const nearness = byRounds[Math.ceil(moves / actions)];
      if (nearness === undefined) continue;
      const tramples = moves > 0 && moves <= actions && traits.includes('wounds-on-entry');
      approaches.push({
        pack,
        isThere: distance === 0,
        bites: wounds * Math.max(0, actions - moves) + (tramples ? 2 : 0),
        extraBites: wounds * actions,
        arrives: moves <= actions,
        pressure: nearness * pack.breed.menace,
      });
    }
    return approaches;
  }
}
