import type { Effect, PickMode, Place, Tokens, Who } from '@shamble/schema';
import type { Seat } from '../../../kernel/contract.ts';
import type { ZoneId } from '../../board/index.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Play } from '../../model/scene.ts';
import type { Scope } from '../../model/story.ts';
import type { Survivor } from '../../model/table.ts';
import { isStacked, type Token } from '../../model/tokens.ts';
import { isQuery } from '../selection/query.ts';
import { survivorsOf } from '../selection/survivors.ts';
import { tokensOf } from '../selection/tokens.ts';
import { zonesOf } from '../selection/zones.ts';

/** One effect of a mission's rule that is to happen. */
export interface Task {
  readonly effect: Effect;
  readonly scope: Scope;
  /** What has been picked so far for its selectors, as indices into their matches. */
  readonly picks: readonly number[];
}

declare module '../../model/protocol.ts' {
  interface Answers {
    token: { token: string };
    option: { option: string };
  }
  interface Decisions {
    /** A special rule, here by its title, lets the players pick. */
    pick: { title: string; task: Task; choices: readonly Answer[] };
  }
}

/**
 * Runs one effect. Where the players must pick, it asks and leaves the body out; the effect then
 * runs again with the answer. So an effect changes nothing before its innermost `with…`.
 */
export class EffectRun {
  readonly play: Play;
  readonly scope: Scope;
  readonly #task: Task;
  readonly #picks: number[];
  #asked = 0;

  constructor(play: Play, task: Task) {
    this.play = play;
    this.scope = task.scope;
    this.#task = task;
    this.#picks = [...task.picks];
  }

  /** The seat of the survivor whom the rule is about, or else the first player's. */
  get seat(): Seat {
    const { survivor } = this.scope;
    return survivor === undefined ? this.play.table.firstSeat : this.play.survivor(survivor).seat;
  }

  withPick<T>(
    mode: PickMode | undefined,
    items: readonly T[],
    answerFor: (item: T) => Answer,
    body: (items: readonly T[]) => void,
    seat: Seat = this.seat,
  ): void {
    if (mode === undefined || mode === 'each' || items.length === 0) {
      body(items);
      return;
    }
    const position = this.#asked++;
    if (mode === 'random') this.#picks[position] ??= this.play.chance.below('rules', items.length);
    const picked = this.#picks[position];
    if (picked !== undefined) {
      body(items.slice(picked, picked + 1));
      return;
    }
    const title = this.play.table.story.running.at(-1) ?? '';
    const task = { ...this.#task, picks: this.#picks };
    this.play.ask({ kind: 'pick', seat, title, task, choices: items.map(answerFor) });
  }

  withZones(place: Place, body: (zones: readonly ZoneId[]) => void): void {
    const zones = zonesOf(this.play, place, this.scope);
    const answerFor = (zone: ZoneId): Answer => ({ kind: 'zone', zone: this.play.nameOf(zone) });
    this.withPick(isQuery(place) ? place.pick : 'each', zones, answerFor, body);
  }

  withSurvivors(who: Who, body: (survivors: readonly Survivor[]) => void): void {
    const survivors = survivorsOf(this.play, who, this.scope);
    const mode = isQuery(who) ? who.pick : who === 'any' ? 'chosen' : 'each';
    this.withPick(mode, survivors, ({ id }) => ({ kind: 'survivor', survivor: id }), body);
  }

  /** Only the tokens that the effect can apply to are offered. */
  withTokens<T extends Token>(
    tokens: Tokens,
    applies: (token: Token) => token is T,
    body: (tokens: readonly T[]) => void,
  ): void {
    const matches = tokensOf(this.play, tokens, this.scope)
      .filter((token) => !isStacked(token))
      .filter(applies);
    const mode = isQuery(tokens) ? tokens.pick : tokens === 'any' ? 'chosen' : 'each';
    this.withPick(mode, matches, ({ id }) => ({ kind: 'token', token: id }), body);
  }

  forEachZone(place: Place, body: (zone: ZoneId) => void): void {
    this.withZones(place, (zones) => zones.forEach(body));
  }

  forEachSurvivor(who: Who, body: (survivor: Survivor) => void): void {
    this.withSurvivors(who, (survivors) => survivors.forEach(body));
  }

  /** Runs effects next, perhaps with another survivor or zone in scope. */
  goOn(effects: readonly Effect[], scope: Scope = {}): void {
    for (const effect of effects) {
      this.play.schedule({
        kind: 'effect',
        task: { effect, scope: { ...this.scope, ...scope }, picks: [] },
      });
    }
  }
}
