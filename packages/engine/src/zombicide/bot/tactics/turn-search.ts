import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { WEIGHTS as W } from '../weights.ts';
import { HURT, type Move, type Ram, type Strike, type Victim } from './moves.ts';
import { actionsIn, CANNOT_PAY, type Purse, spend } from './purse.ts';
import { type Pack, type Skirmish, scramble } from './skirmish.ts';

/** One survivor's turn, as far as the search needs to know it. */
export interface TurnModel {
  readonly skirmish: Skirmish;
  /** The cost of the survivor's next wound, and of any after it. */
  readonly woundCosts: readonly [number, number];
  /** The help of teammates against what a door or a search turns up, in actions. */
  readonly cover: number;
  movesIn(zone: ZoneId): readonly Move[];
  /** The worth of ending the turn in a zone, or with `NOWHERE` off the board. */
  worthOfEnding(zone: ZoneId, done: number): number;
  worthOfXp(xp: number): number;
}

/** Of two plans that are otherwise as good, the shorter wins. */
const EFFORT = 0.02;
const SLOTS = 1 << 14;

/** Remembers the positions of one search. A newer entry takes the place of an older one. */
export class Memory {
  readonly #keys = new Int32Array(SLOTS);
  readonly #worths = new Float64Array(SLOTS);
  #salt = 0;

  forget(): void {
    this.#salt = scramble(this.#salt + 1);
  }

  keyOf(zone: ZoneId, purse: Purse, done: number, horde: number): number {
    return scramble(scramble(this.#salt + purse * 1024 + zone) + done) ^ horde;
  }

  has(key: number): boolean {
    return this.#keys[key & (SLOTS - 1)] === key;
  }

  get(key: number): number {
    return this.#worths[key & (SLOTS - 1)] ?? 0;
  }

  set(key: number, worth: number): void {
    this.#keys[key & (SLOTS - 1)] = key;
    this.#worths[key & (SLOTS - 1)] = worth;
  }
}

function nextVictim(victims: readonly Victim[]): Pack | undefined {
  for (const { pack, dies } of victims) if (pack.count > 0) return dies ? pack : undefined;
  return undefined;
}

/** Tries every sequence of a turn's actions against every likely roll, and takes the best. */
export class TurnSearch {
  /** The survivor's experience, at the point that the search has reached. */
  xp = 0;
  readonly #model: TurnModel;
  readonly #skirmish: Skirmish;
  readonly #memory: Memory;

  constructor(model: TurnModel, memory: Memory) {
    this.#model = model;
    this.#skirmish = model.skirmish;
    this.#memory = memory;
    memory.forget();
  }

  worthOfEnding(zone: ZoneId, done: number): number {
    const key = this.#memory.keyOf(zone, CANNOT_PAY, done, this.#skirmish.hash);
    if (this.#memory.has(key)) return this.#memory.get(key);
    const worth = this.#model.worthOfEnding(zone, done) + this.#model.worthOfXp(this.xp);
    this.#memory.set(key, worth);
    return worth;
  }

  /** The worth of a move and of the best that can follow it; `-Infinity` if it cannot be made. */
  worthOf(move: Move, zone: ZoneId, purse: Purse, done: number): number {
    if ((done & move.needs) !== move.needs || (done & move.barredBy) !== 0) return -Infinity;
    const skirmish = this.#skirmish;
    const left = spend(purse, move.cost + (move.tolled ? skirmish.countIn(zone) : 0), move.free);
    if (left === CANNOT_PAY) return -Infinity;
    if (move.clear !== NOWHERE && skirmish.countIn(move.clear) > 0) return -Infinity;
    if (move.strike && !nextVictim(move.strike.victims)) return -Infinity;

    const to = move.to === NOWHERE ? zone : move.to;
    const then = (done | move.sets) & ~move.unsets;
    let worth = move.gain - EFFORT;
    if (move.risk > 0) worth -= move.risk / (1 + actionsIn(left) + this.#model.cover);
    this.xp += move.xp;
    if (move.strike) worth += this.#afterHits(move.strike, 0, 1, to, left, then);
    else if (move.rams) worth += this.#afterRams(move.rams, 0, to, left, then);
    else if (move.after === 'more') worth += this.#best(to, left, then);
    else if (move.after === 'gone') worth += this.worthOfEnding(NOWHERE, then);
    else worth += this.#beyondTheKnown(to, left, then);
    this.xp -= move.xp;
    return worth;
  }

  #best(zone: ZoneId, purse: Purse, done: number): number {
    const key = this.#memory.keyOf(zone, purse, done, this.#skirmish.hash);
    if (this.#memory.has(key)) return this.#memory.get(key);
    let best = this.worthOfEnding(zone, done);
    for (const move of this.#model.movesIn(zone)) {
      if (purse === 0 && move.cost > 0) continue;
      const worth = this.worthOf(move, zone, purse, done);
      if (worth > best) best = worth;
    }
    this.#memory.set(key, best);
    return best;
  }

  #beyondTheKnown(zone: ZoneId, purse: Purse, done: number): number {
    const resting = this.worthOfEnding(zone, done) + W.spareAction * actionsIn(purse);
    return Math.max(resting, this.#best(zone, purse, done));
  }

  /** `chance` is that of at least so many `hits`, which have been dealt. */
  #afterHits(
    strike: Strike,
    hits: number,
    chance: number,
    zone: ZoneId,
    purse: Purse,
    done: number,
  ): number {
    const victim = hits + 1 < strike.odds.length && nextVictim(strike.victims);
    if (!victim) return chance * this.#best(zone, purse, done);
    const exactly = strike.odds[hits] ?? 0;
    let worth = exactly > 0 ? exactly * this.#best(zone, purse, done) : 0;
    const more = chance - exactly;
    const isSprayed = strike.splashes && victim.breed.sprays;
    const [firstWound, furtherWound] = this.#model.woundCosts;
    worth += more * (victim.bounty - (isSprayed ? (done & HURT ? furtherWound : firstWound) : 0));
    this.#kill(victim, 1);
    worth += this.#afterHits(strike, hits + 1, more, zone, purse, isSprayed ? done | HURT : done);
    this.#kill(victim, -1);
    return worth;
  }

  /** A car's dice are taken at their average, for there are too many zones to follow each roll. */
  #afterRams(rams: readonly Ram[], index: number, to: ZoneId, purse: Purse, done: number): number {
    const ram = rams[index];
    if (!ram) return this.#best(to, purse, done);
    const hits = ram.hits ?? this.#skirmish.countIn(ram.zone) >> 1;
    const killed: Pack[] = [];
    let worth = 0;
    for (let victim = nextVictim(ram.victims); victim && killed.length < hits; ) {
      this.#kill(victim, 1);
      killed.push(victim);
      worth += victim.bounty;
      victim = nextVictim(ram.victims);
    }
    worth += this.#afterRams(rams, index + 1, to, purse, done);
    for (const victim of killed) this.#kill(victim, -1);
    return worth;
  }

  #kill(pack: Pack, count: number): void {
    this.#skirmish.add(pack, -count);
    this.xp += count * pack.breed.type.xp;
  }
}
