import { type Condition, type DangerLevel, dangerLevels, listOf, type Who } from '@shamble/schema';
import { teamLevel } from '../../core/survivors/experience.ts';
import { holds } from '../../mission/conditions.ts';
import { scopeOf } from '../../mission/custom-actions.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { survivorsOf } from '../../mission/selection/survivors.ts';
import { tokensOfKind } from '../../mission/selection/tokens.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { cardsNamed, holding } from './cards.ts';
import { zombiesCome } from './combat.ts';
import { happens } from './effects.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { doneAt, doneIn } from './movement.ts';
import { carried } from './tokens.ts';

/** The survivors who pass a test just now, unless that is all or none of them. */
function thoseWho(
  logic: Logic,
  test: (scene: Scene, survivor: Survivor) => boolean,
): string[] | undefined {
  const passing = (scene: Scene): string[] =>
    scene.table.survivors
      .filter((one) => one.status === 'standing' && !one.companion && test(scene, one))
      .map(({ id }) => id);
  logic.observe((scene) => passing(scene).join());
  const ids = passing(logic.scene);
  return ids.length > 0 && ids.length < logic.team.length ? ids : undefined;
}

export function thoseWhoMeet(
  logic: Logic,
  conditions: Condition[] | undefined,
  who?: Who,
): string[] | undefined {
  if (conditions === undefined && who === undefined) return undefined;
  return thoseWho(
    logic,
    (scene, one) =>
      holds(scene, conditions, scopeOf(one)) &&
      (who === undefined || survivorsOf(scene, who, scopeOf(one)).includes(one)),
  );
}

/** Some survivor rises to a danger level. Experience has too many sources for that to be ruled out. */
export function rising(logic: Logic, level: DangerLevel): Fact {
  return logic.define(`rise to ${level}`, undefined, () => {
    const trained = logic.step({ kind: 'level-up', zones: [], level }, zombiesCome(logic));
    return [logic.playable(trained), logic.conceivably];
  });
}

export function atLevel(logic: Logic, level: DangerLevel): Fact {
  const isThere = logic.observe((scene) => teamLevel(scene) >= dangerLevels.indexOf(level));
  return isThere ? logic.always : rising(logic, level);
}

/** A companion has a leader. */
export function led(logic: Logic, id: string): Fact {
  const index = logic.board.companions.findIndex((companion) => companion.id === id);
  if (index < 0) return logic.always;
  const need = { kind: 'companion', name: id, path: ['board', 'companions', index] } as const;
  return logic.define(`led ${id}`, need, () => {
    const { leader, status, zone } = logic.scene.survivor(id);
    logic.observe((scene) => `${scene.survivor(id).leader} ${scene.survivor(id).status}`);
    if (leader !== null || status === 'escaped') return [logic.perhaps];
    const deed = { kind: 'rally', token: id, answer: { kind: 'rally', companion: id } } as const;
    const summons = logic.outline
      .sites('add-companion')
      .filter(({ argument }) => argument.companion === id);
    return [
      status === 'standing' ? doneIn(logic, [zone], deed, logic.perhaps) : logic.never,
      ...summons.map((site) => logic.playable(happens(logic, site))),
      logic.outline.has('move-survivors') ? logic.conceivably : logic.never,
    ];
  });
}

const KEYWORDS = ['all', 'any', 'event.survivor'];

/** The survivors and companions that a selector names by their ids. */
export function namedIn(who: Who | undefined): string[] {
  const names = who !== undefined && isQuery(who) ? who.named : who;
  return listOf(names).filter((name) => !KEYWORDS.includes(name));
}

/** Some survivor is as a selector wants, leaving aside where they stand. */
export function fitted(logic: Logic, who: Who | undefined): Fact {
  if (who === undefined || who === 'any' || who === 'all') return logic.always;
  if (!isQuery(who)) return logic.perhaps;
  const { holding: cards, carrying, leading, level } = who;
  const loads = carrying && !who.load ? tokensOfKind(logic.scene, 'token', carrying) : undefined;
  const wards = logic.board.companions.filter(({ id }) => leading === 'any' || leading === id);
  const isLoadKnown = loads && !listOf(carrying).includes('event.token');
  return logic.all([
    logic.perhaps,
    cards ? holding(logic, cardsNamed(logic, cards), 1, listOf(cards).join()) : logic.always,
    isLoadKnown ? logic.any(loads.map((token) => carried(logic, token))) : logic.always,
    leading ? logic.any(wards.map(({ id }) => led(logic, id))) : logic.always,
    level ? atLevel(logic, level) : logic.always,
  ]);
}

/** The same selector, for whichever survivor an event will be about. */
function forAnyone(who: Who): Who {
  const widen = (names: string | string[] | undefined): string[] =>
    listOf(names ?? 'all').map((name) => (name === 'event.survivor' ? 'all' : name));
  return isQuery(who) ? { ...who, named: widen(who.named) } : widen(who);
}

/** At least so many standing survivors match a selector. */
export function mustered(logic: Logic, selector: Who, count: number): Fact {
  const who = forAnyone(selector);
  if (logic.observe((scene) => survivorsOf(scene, who).length >= count)) return logic.perhaps;
  const named = namedIn(who);
  const following = named.map((id) => led(logic, id));
  const ready = logic.all([
    fitted(logic, who),
    named.length === 1 ? logic.all(following) : logic.always,
  ]);
  if (!isQuery(who) || who.in === undefined) return ready;
  const { in: place, ...rest } = who;
  const able = named.length > 0 ? named : thoseWhoMeet(logic, undefined, rest);
  const deed = { kind: 'go', who: able, party: count > 1 ? count : undefined } as const;
  // A companion may be waiting there, and a survivor may be there already.
  return logic.any([
    doneAt(logic, place, deed, ready),
    named.length > 0 ? logic.conceivably : logic.never,
  ]);
}
