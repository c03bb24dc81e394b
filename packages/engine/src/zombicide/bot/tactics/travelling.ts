import type { ZoneId } from '../../board/index.ts';
import { carsIn, isDrivable, occupantsOf, roadsFrom } from '../../core/actions/cars.ts';
import { slipsPast } from '../../core/actions/moving.ts';
import type { Actor } from '../../model/module.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Ride } from '../strategy/course.ts';
import { WEIGHTS as W } from '../weights.ts';
import { victimsOf } from './attacking.ts';
import { ABOARD, DRIVING, DROVE, type Move, move, type Ram, SEATED } from './moves.ts';
import { tender } from './purse.ts';
import type { Skirmish } from './skirmish.ts';

const FREE_MOVE = tender('move');
const DASHES = /^(sprint|jump|charge|blitz-and-fire|bloodlust)/;

export function addWalks({ scene, survivor, profile }: Actor, from: ZoneId, moves: Move[]): void {
  const { walking } = scene.ways;
  const tolled = !slipsPast(scene, survivor);
  const walk = (to: ZoneId, clear?: ZoneId): Move =>
    move(
      { kind: 'move', to: scene.nameOf(to) },
      {
        to,
        tolled,
        free: FREE_MOVE,
        barredBy: SEATED,
        ...(tolled && clear !== undefined && { clear }),
      },
    );
  for (const first of walking.neighbours(from)) {
    moves.push(walk(first));
    if (profile.moveZones < 2) continue;
    for (const second of walking.neighbours(first)) {
      if (walking.distance(second, from) === 2) moves.push(walk(second, first));
    }
  }
}

/** The skills that move a survivor. They are tried as a plan's first move only, where the options list them. */
export function dashes({ scene, survivor }: Actor, options: readonly Answer[]): Move[] {
  return options.flatMap((option) => {
    if (option.kind !== 'use-skill' || option.to === undefined || !DASHES.test(option.power))
      return [];
    const cost = option.power === 'charge' ? 0 : 1;
    return move(option, { to: scene.zoneAt(option.to), cost, tolled: !slipsPast(scene, survivor) });
  });
}

/** Getting in and out of cars, and driving them. */
export class Garage {
  readonly #actor: Actor;
  readonly #skirmish: Skirmish;
  readonly #ride: Ride | undefined;
  /** In the first edition a car attacks every zone that it touches, teammates first. */
  readonly #mowsAllDown: boolean;
  readonly #isInReach: boolean;

  constructor(actor: Actor, skirmish: Skirmish, ride: Ride | undefined) {
    const { scene, survivor } = actor;
    this.#actor = actor;
    this.#skirmish = skirmish;
    this.#ride = ride;
    this.#mowsAllDown = scene.plan.catalog.modules.has('first-edition');
    this.#isInReach =
      scene.plan.scenario.board.cars.length > 0 &&
      scene.table.tokens.some(
        (token) =>
          token.kind === 'car' &&
          token.inPlay &&
          scene.ways.walking.distance(token.zone, survivor.zone) < (ride ? 5 : 2) &&
          isDrivable(scene, token),
      );
  }

  addMoves(from: ZoneId, moves: Move[]): void {
    const { scene, survivor } = this.#actor;
    if (survivor.car !== null || this.#isInReach) {
      const unsets = SEATED | DRIVING | ABOARD;
      moves.push(move({ kind: 'leave-car' }, { needs: SEATED, unsets, sets: DROVE }));
    }
    if (!this.#isInReach || scene.zone(from).indoors) return;
    if (survivor.car === null) this.#addBoardings(from, moves);
    else if (!occupantsOf(scene, survivor.car).some(({ driving }) => driving)) {
      const terms = { needs: SEATED, barredBy: DRIVING, sets: DRIVING };
      moves.push(move({ kind: 'change-seat' }, terms));
    }
    for (const via of roadsFrom(scene, from)) {
      this.#addDrive({ kind: 'drive', to: scene.nameOf(via) }, [from, via], moves);
      for (const to of roadsFrom(scene, via)) {
        if (to === from && !this.#mowsAllDown) continue;
        const answer = { kind: 'drive', to: scene.nameOf(to), via: scene.nameOf(via) } as const;
        this.#addDrive(answer, [from, via, to], moves);
      }
    }
  }

  #addBoardings(from: ZoneId, moves: Move[]): void {
    const { scene } = this.#actor;
    for (const car of carsIn(scene, from)) {
      const isRide = car.id === this.#ride?.car;
      const hasDriver = occupantsOf(scene, car.id).some(({ driving }) => driving);
      if (!isDrivable(scene, car) || (!isRide && (hasDriver || this.#ride))) continue;
      const sets = SEATED | (hasDriver ? 0 : DRIVING) | (isRide ? ABOARD : 0);
      const seat = hasDriver ? 'passenger' : 'driver';
      const terms = { clear: from, barredBy: SEATED | DROVE, sets };
      moves.push(move({ kind: 'enter-car', car: car.id, seat }, terms));
    }
  }

  #addDrive(answer: Answer<'drive'>, path: readonly ZoneId[], moves: Move[]): void {
    const { scene, survivor } = this.#actor;
    const isFast = path.length > 2;
    const struck = this.#mowsAllDown ? path : isFast ? path.slice(1) : [];
    const rams: Ram[] = [];
    let gain = 0;
    for (const zone of struck) {
      const packs = this.#skirmish.packsIn(zone);
      const inTheWay = scene.table.survivors.filter(
        (other) =>
          other.zone === zone &&
          other.status === 'standing' &&
          other !== survivor &&
          (other.car === null || other.car !== (survivor.car ?? this.#ride?.car)),
      );
      const isHurt = inTheWay.length > 0 && (this.#mowsAllDown || packs.length > 0);
      // Two full cars in one zone would otherwise wait for each other for ever.
      const isJam =
        zone === survivor.zone && this.#ride?.isFull && inTheWay.every(({ car }) => car !== null);
      if (isHurt && !isJam) return;
      if (isHurt) gain -= (W.wound * inTheWay.length) / 2;
      if (packs.length === 0) continue;
      const victims = victimsOf(scene, packs, 'car', this.#mowsAllDown ? 1 : 2, false);
      rams.push({ zone, victims, hits: this.#mowsAllDown ? undefined : 1 });
    }
    const to = path.at(-1) ?? survivor.zone;
    if (to === path[0] && rams.length === 0) return;
    moves.push(move(answer, { to, gain, needs: DRIVING, ...(rams.length > 0 && { rams }) }));
  }
}
