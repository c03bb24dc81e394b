import { isSameAnswer } from '../../../kernel/engine.ts';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Actor } from '../../model/module.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Survivor, Table } from '../../model/table.ts';
import type { Network } from '../../model/ways.ts';
import type { Course } from '../strategy/course.ts';
import { WEIGHTS as W } from '../weights.ts';
import { Arsenal } from './attacking.ts';
import { countOnBackup } from './backup.ts';
import { Danger } from './danger.ts';
import { experienceWorth } from './experience.ts';
import { type Fighter, isYetToAct, type Roster } from './fighter.ts';
import { ABOARD, ADVANCED, DRIVING, HURT, type Move, SEARCHED, SEATED, UNLOADED } from './moves.ts';
import type { Outlook } from './outlook.ts';
import { purseOf } from './purse.ts';
import { Skirmish } from './skirmish.ts';
import { addWalks, dashes, Garage } from './travelling.ts';
import { type Memory, type TurnModel, TurnSearch } from './turn-search.ts';

/** Teammates farther off than this are another group, and no reason to hold back. */
const OUT_OF_TOUCH = 7;
/** A survivor wounded in their own turn has that much more to fear from the zombies. */
const FRAILTY = 3;

export interface Briefing {
  readonly course: Course;
  readonly outlook: Outlook;
  readonly roster: Roster;
  readonly memory: Memory;
}

/** The plan of one turn. It holds for as long as only moves and dice change the table. */
export class TurnPlan implements TurnModel {
  readonly skirmish: Skirmish;
  readonly woundCosts: readonly [number, number];
  readonly cover: number;
  readonly worthOfXp: (xp: number) => number;
  readonly #actor: Actor;
  readonly #walking: Network;
  readonly #course: Course;
  readonly #outlook: Outlook;
  readonly #others: readonly Fighter[];
  readonly #danger: Danger;
  readonly #arsenal: Arsenal;
  readonly #garage: Garage;
  readonly #search: TurnSearch;
  readonly #moves: (Move[] | undefined)[] = [];
  readonly #drawbacks: (number | undefined)[] = [];
  readonly #basis: Pick<Table, 'tokens' | 'story' | 'spawnDiscards'> & Pick<Survivor, 'wounds'>;

  constructor(actor: Actor, { course, outlook, roster, memory }: Briefing) {
    const { scene, survivor } = actor;
    const { tokens, story, spawnDiscards, survivors } = scene.table;
    this.#actor = actor;
    this.#walking = scene.ways.walking;
    this.#course = course;
    this.#outlook = outlook;
    this.#basis = { tokens, story, spawnDiscards, wounds: survivor.wounds };

    const comesAlong = (other: Survivor): boolean =>
      other.leader === survivor.id || (survivor.driving && other.car === survivor.car);
    const self = roster.fighter(scene, survivor);
    const party = [self];
    const others: Fighter[] = [];
    for (const other of survivors) {
      if (other === survivor || other.status !== 'standing') continue;
      if (this.#walking.distance(other.zone, survivor.zone) > OUT_OF_TOUCH) continue;
      (comesAlong(other) ? party : others).push(roster.fighter(scene, other));
    }
    this.#others = others;
    const waiting = others.filter(isYetToAct);
    const nearness = (one: Fighter): number =>
      Math.max(0, 1 - this.#walking.distance(one.survivor.zone, survivor.zone) / 4);
    this.cover = W.cover * waiting.reduce((sum, one) => sum + nearness(one), 0);
    const [firstWound = W.death, furtherWound = W.fatalDeath] = self.woundCosts;
    // A forecast may err, but a wound taken on purpose is certain.
    this.woundCosts = [firstWound * W.certainty, furtherWound * W.certainty];
    const teammates = others.map((one) => one.survivor).filter(({ companion }) => !companion);
    this.worthOfXp = experienceWorth(survivor, teammates, outlook.level);

    this.skirmish = new Skirmish(scene, outlook, course.prizeFor, survivor.zone);
    countOnBackup(scene, this.skirmish, [...party, ...others]);
    this.#danger = new Danger(scene, this.skirmish, party, others, course.rally);
    this.#arsenal = new Arsenal(actor, this.skirmish, course.costOfFuel);
    this.#garage = new Garage(actor, this.skirmish, course.ride);
    this.#search = new TurnSearch(this, memory);
  }

  /** Brings the plan up to date after a move or an attack, if it still holds. */
  catchUp({ scene, survivor, profile, turn }: Actor): boolean {
    const basis = this.#basis;
    this.skirmish.catchUp(scene);
    return (
      turn === this.#actor.turn &&
      profile === this.#actor.profile &&
      survivor.wounds === basis.wounds &&
      scene.table.tokens === basis.tokens &&
      scene.table.story === basis.story &&
      scene.table.spawnDiscards === basis.spawnDiscards
    );
  }

  /** The best of the legal moves, or nothing if it is best to end the turn. */
  bestMove(actor: Actor, options: readonly Answer[]): Move | undefined {
    const { zone, xp, car, driving, unloaded } = actor.survivor;
    const done =
      (unloaded.length > 0 ? UNLOADED : 0) |
      (car === null ? 0 : SEATED) |
      (driving ? DRIVING : 0) |
      (car === this.#course.ride?.car ? ABOARD : 0) |
      (actor.turn.used.includes('search') ? SEARCHED : 0);
    const purse = purseOf(actor);
    this.#search.xp = xp;
    let best: Move | undefined;
    let toBeat = this.#search.worthOfEnding(zone, done);
    for (const move of [...this.movesIn(zone), ...dashes(actor, options)]) {
      const worth = this.#search.worthOf(move, zone, purse, done);
      if (worth > toBeat && options.some((option) => isSameAnswer(option, move.answer)))
        [best, toBeat] = [move, worth];
    }
    return best;
  }

  movesIn(zone: ZoneId): readonly Move[] {
    let moves = this.#moves[zone];
    if (!moves) {
      moves = [];
      this.#arsenal.addMoves(zone, moves);
      this.#course.addJobs(zone, moves);
      addWalks(this.#actor, zone, moves);
      this.#garage.addMoves(zone, moves);
      this.#moves[zone] = moves;
    }
    return moves;
  }

  worthOfEnding(zone: ZoneId, done: number): number {
    const toOthers = this.#danger.toOthers();
    if (zone === NOWHERE) return -toOthers;
    const course = this.#course;
    const toParty = this.#danger.toParty(zone) * (done & HURT ? FRAILTY : 1);
    this.#drawbacks[zone] ??= this.#outlook.hazard(this.#actor.scene, zone) + this.#isolation(zone);
    const toGo =
      done & ABOARD && course.ride
        ? course.ride.toGo(zone)
        : course.toGo(zone, (done & ADVANCED) !== 0) + (done & SEATED ? W.progress : 0);
    return -(toOthers + toParty + this.#drawbacks[zone] + toGo);
  }

  /** A group moves no faster than its last member, and shares wounds only where it stands together. */
  #isolation(zone: ZoneId): number {
    let [sum, widest] = [0, 0];
    for (const other of this.#others) {
      const { zone: there, companion } = other.survivor;
      const reach = isYetToAct(other)
        ? other.actions - W.chores - zombiesIn(this.#actor.scene.table, there)
        : 0;
      const gap = companion
        ? 0
        : Math.max(0, this.#walking.distance(there, zone) - Math.max(0, reach));
      sum += gap;
      widest = Math.max(widest, gap);
    }
    return (W.apart * sum) / Math.max(1, this.#others.length) + W.farApart * widest * widest;
  }
}
