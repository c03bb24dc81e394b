import type { ZoneId } from '../../board/index.ts';
import type { Step } from '../../finishability/step.ts';
import type { Actor } from '../../model/module.ts';
import type { CardId, ZombieGroup } from '../../model/table.ts';
import type { Quartermaster } from '../gear/quartermaster.ts';
import { DRIVING, type Move, move } from '../tactics/moves.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Briefing, Survey } from './captain.ts';
import type { Course, Ride } from './course.ts';
import { errand, windfall } from './errands.ts';
import { Forager } from './foraging.ts';
import { distanceTo, opensAWay } from './itinerary.ts';
import { Jobs } from './jobs.ts';

const FAR = 30;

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
  readonly #jobs = new Jobs();

  constructor(
    actor: Actor,
    briefing: Briefing,
    stores: Quartermaster,
    survey: Survey,
    wound: number,
  ) {
    this.#actor = actor;
    this.#briefing = briefing;
    this.#stores = stores;
    this.#arrivals = survey.outlook.arrivals;
    this.#forager = new Forager(actor, stores, survey.deck, briefing.urgency, wound);
    this.rally = briefing.rally.zone;
    this.ride = undefined;
    this.prizeFor = briefing.prizeFor;
  }

  readonly costOfFuel = (card: CardId): number => {
    const { now, later, keep } = this.#briefing.agenda;
    const isForAKill = [...now, ...later].some(
      ({ kind, damage = 1 }) => kind === 'kill' && damage > 2,
    );
    return W.burn + (keep.includes(card) || isForAKill ? W.missionCard : 0);
  };

  toGo(zone: ZoneId, hasAdvanced: boolean): number {
    const { opened, target } = this.#briefing;
    const toTarget = hasAdvanced ? 0 : Math.min(FAR, distanceTo(opened, zone, target));
    return W.rally * Math.min(FAR, opened.distance(zone, this.rally)) + W.progress * toTarget;
  }

  addJobs(zone: ZoneId, moves: Move[]): void {
    const actor = this.#actor;
    const { scene, survivor } = actor;
    const stores = this.#stores;
    const { agenda, next } = this.#briefing;
    for (const step of agenda.now) {
      if (step.zones.length > 0 && !step.zones.includes(zone)) continue;
      if (step.kind === 'escape') moves.push(this.#escape(step, zone));
      if (opensAWay(step) && step !== next) continue;
      const job = errand(actor, step, this.#jobs, step === next, this.#arrivals);
      if (job) moves.push(job);
    }
    for (const token of scene.tokensIn(zone)) {
      if (token.kind !== 'objective' || agenda.now.some((step) => step.token === token.id))
        continue;
      const job = windfall(scene, token, agenda.avoid, this.#jobs, (card) =>
        stores.gainFrom(stores.kitOf(scene, survivor), stores.appraiser.armoury.item(card)),
      );
      if (job) moves.push(job);
    }
    this.#forager.addJobs(zone, this.#jobs, moves);
  }

  /** Whoever is at the exit waits there for stragglers, unless the zombies make that too dear. */
  #escape(step: Step, zone: ZoneId): Move {
    const { scene, survivor } = this.#actor;
    let farthest = 0;
    for (const member of this.#briefing.group) {
      const distance = scene.ways.walking.distance(member.zone, zone);
      if (member !== survivor && member.status === 'standing')
        farthest = Math.max(farthest, distance + (member.hasActed ? 2 : 0));
    }
    const gain = W.escape * Math.min(1, 4.5 - farthest);
    return move(
      { kind: 'escape' },
      { cost: 0, gain, clear: zone, after: 'gone', needs: step.cars ? DRIVING : 0 },
    );
  }
}
