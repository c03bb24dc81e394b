import type { ZoneId } from '../../board/index.ts';
import type { Step } from '../../finishability/step.ts';
import type { Actor } from '../../model/module.ts';
import type { CardId, ZombieGroup } from '../../model/table.ts';
import { FAR } from '../atlas.ts';
import type { Quartermaster } from '../gear/quartermaster.ts';
import { ABOARD, DRIVING, type Move, move } from '../tactics/moves.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Briefing, Survey } from './captain.ts';
import { rideFor } from './convoy.ts';
import type { Course, Ride } from './course.ts';
import { errand, windfall } from './errands.ts';
import type { Forager } from './foraging.ts';
import { Jobs } from './jobs.ts';
import { distanceTo, opensAWay, zonesOf } from './steps.ts';

/** Turns a group's briefing into one survivor's course. */
export class Navigator implements Course {
  readonly rally: ZoneId;
  readonly ride: Ride | undefined;
  readonly prizeFor: (zombie: ZombieGroup) => number;
  readonly #actor: Actor;
  readonly #briefing: Briefing;
  readonly #stores: Quartermaster;
  readonly #arrivals: number;
  readonly #forager: Forager;
  readonly #toGo: (number | undefined)[] = [];
  readonly #jobs = new Jobs();

  constructor(
    actor: Actor,
    briefing: Briefing,
    stores: Quartermaster,
    survey: Survey,
    forager: Forager,
  ) {
    this.#actor = actor;
    this.#briefing = briefing;
    this.#stores = stores;
    this.#arrivals = survey.outlook.arrivals;
    this.#forager = forager;
    const { next } = briefing;
    const needsCar = next?.kind === 'drive' || next?.cars !== undefined;
    this.ride = needsCar ? rideFor(actor.scene, actor.survivor, next) : undefined;
    this.rally = this.ride?.zone ?? briefing.rally.zone;
    this.prizeFor = briefing.prizeFor;
  }

  readonly costOfFuel = (card: CardId): number => {
    const { now, later, keep } = this.#briefing.agenda;
    const isForAKill = [...now, ...later].some(
      ({ kind, damage = 1 }) => kind === 'kill' && damage > 2,
    );
    return W.burn + (keep.includes(card) || isForAKill ? W.burnMissionCard : 0);
  };

  toGo(zone: ZoneId, hasAdvanced: boolean): number {
    const slot = zone * 2 + (hasAdvanced ? 1 : 0);
    const { opened, zeal } = this.#briefing;
    this.#toGo[slot] ??=
      W.rally * Math.min(FAR, opened.distance(zone, this.rally)) +
      W.progress * zeal * this.#zonesToGo(zone, hasAdvanced);
    return this.#toGo[slot];
  }

  /** It takes only one survivor to make a visit, so the others stop short of it, on the side of what follows. */
  #zonesToGo(zone: ZoneId, hasAdvanced: boolean): number {
    const {
      opened,
      waypoints: [first, second],
    } = this.#briefing;
    if (this.ride) return Math.min(FAR, opened.distance(zone, this.ride.zone));
    if (!first || this.#briefing.rally.holdsBack) return 0;
    const toFirst = Math.min(FAR, distanceTo(opened, zone, first.zones));
    if (first.kind !== 'visit' || !second) return toFirst;
    const { throughDoors } = this.#actor.scene.ways;
    const onward = (from: ZoneId): number =>
      Math.min(FAR, distanceTo(throughDoors, from, second.zones));
    const beyond = onward(zone) - onward(first.zones[0] ?? zone);
    if (hasAdvanced) return beyond;
    const isVisitor = first.visitors.some(
      ({ survivor }) => survivor.id === this.#actor.survivor.id,
    );
    const slack = isVisitor && this.#briefing.next && opensAWay(this.#briefing.next) ? 0 : 1;
    return Math.max(0, toFirst - slack) + (toFirst <= 1 ? W.leanOnward * beyond : W.leanOnward);
  }

  addJobs(zone: ZoneId, moves: Move[]): void {
    const actor = this.#actor;
    const { scene, survivor } = actor;
    const stores = this.#stores;
    const { agenda, next } = this.#briefing;
    for (const step of next && !agenda.now.includes(next) ? [next, ...agenda.now] : agenda.now) {
      if (step.zones.length > 0 && !zonesOf(scene, step).includes(zone)) continue;
      if (step.kind === 'escape') moves.push(this.#escape(step, zone));
      if (
        (opensAWay(step) || step.kind === 'explore') &&
        (step !== next || this.#briefing.rally.holdsBack)
      )
        continue;
      const job = errand(actor, step, this.#jobs, {
        isNext: step === next,
        worth: this.#worthOf(step, zone),
        arrivals: this.#arrivals,
      });
      if (job) moves.push(job);
    }
    for (const token of scene.tokensIn(zone)) {
      if (
        token.kind !== 'objective' ||
        [next, ...agenda.now].some((step) => step?.token === token.id)
      )
        continue;
      const job = windfall(scene, token, agenda.avoid, this.#jobs, (card) =>
        stores.gainFrom(stores.kitOf(scene, survivor), stores.appraiser.armoury.item(card)),
      );
      if (job) moves.push(job);
    }
    this.#forager.addJobs(zone, this.#jobs, this.#briefing.urgency, moves);
  }

  /** A step that a teammate can still take in this round is left to whoever it suits best. */
  #worthOf(step: Step, zone: ZoneId): number {
    const { scene, survivor } = this.#actor;
    const { group, zeal } = this.#briefing;
    if (opensAWay(step)) return (W.door + W.progress) * zeal;
    const hasDeputy = group
      .map((id) => scene.survivor(id))
      .some(
        (other) =>
          !other.hasActed &&
          other.xp < survivor.xp &&
          scene.ways.walking.distance(other.zone, zone) <= 1,
      );
    return hasDeputy ? W.deputedStep * zeal : (W.step + W.progress) * Math.max(1, zeal);
  }

  /** Whoever is at the exit waits there for stragglers, unless the zombies make that too dear. */
  #escape(step: Step, zone: ZoneId): Move {
    const { scene, survivor } = this.#actor;
    const terms = { cost: 0, clear: zone, after: 'gone' } as const;
    if (step.cars)
      return move(
        { kind: 'escape' },
        { ...terms, needs: DRIVING | ABOARD, gain: this.ride?.isFull ? W.fatalDeath : -Infinity },
      );
    let farthest = 0;
    for (const member of scene.table.survivors) {
      const distance = scene.ways.walking.distance(member.zone, zone);
      if (
        member !== survivor &&
        member.status === 'standing' &&
        !member.companion &&
        distance < FAR
      )
        farthest = Math.max(farthest, distance + (member.hasActed ? 2 : 0));
    }
    const gain = W.escape * Math.min(1, 4.5 - farthest);
    return move({ kind: 'escape' }, { ...terms, gain });
  }
}
