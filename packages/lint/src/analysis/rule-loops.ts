import { NOWHERE, zoneAt } from '@shamble/engine';
import {
  type Condition,
  type Effect,
  listOf,
  type Place,
  type SpecialRule,
  type Trigger,
  type WordName,
  wordOf,
  type Zombies,
} from '@shamble/schema';
import { numbersAdmitted } from './dead-rules.ts';
import { effectsWithin } from './effects.ts';
import type { Stage } from './stage.ts';
import { mayPick } from './tokens.ts';

interface Repeating {
  index: number;
  rule: SpecialRule;
  when: Trigger;
  effects: Effect[];
}

/** Effects that raise an event each time, with nothing used up that would soon stop them. */
const RAISES: Partial<Record<WordName<Effect>, readonly WordName<Trigger>[]>> = {
  'draw-spawn': ['zombie-spawned'],
  spawn: ['zombie-spawned'],
  activate: ['zombie-entered'],
  wound: ['wounded'],
  burn: ['burned'],
  'draw-card': ['card-gained'],
  'move-survivors': ['entered'],
};

/** Rules that may set one another off without end: each loop once, by the rules' indices. */
export function ruleLoops(stage: Stage): number[][] {
  const rules = stage.scenario['special-rules'].flatMap((rule, index): Repeating[] => {
    const effects = effectsWithin(rule.then, []).map(({ effect }) => effect);
    const repeats = rule.when && rule.times === 'always' && !hasBrake(rule, effects);
    return repeats && rule.when ? [{ index, rule, when: rule.when, effects }] : [];
  });
  const everyEffect = rules.flatMap(({ effects }) => effects);
  const listeners = rules.map((rule) => ({ rule, isSetOff: setOffBy(rule, everyEffect, stage) }));
  const next = new Map(
    rules.map((from) => [
      from,
      listeners
        // A condition that a rule makes true is true already.
        .filter(({ rule }) => rule !== from || !('becomes' in rule.when))
        .flatMap(({ rule, isSetOff }) => (from.effects.some(isSetOff) ? [rule] : [])),
    ]),
  );

  const loops: number[][] = [];
  for (const start of rules) {
    if (loops.some((loop) => loop.includes(start.index))) continue;
    const routes = new Map([[start, [start.index]]]);
    for (const [rule, route] of routes) {
      const following = next.get(rule) ?? [];
      if (following.includes(start)) {
        loops.push(route);
        break;
      }
      for (const other of following)
        if (!routes.has(other)) routes.set(other, [...route, other.index]);
    }
  }
  return loops;
}

/** A die, a choice, or a condition that the rule's own effects work against. */
function hasBrake(rule: SpecialRule, effects: readonly Effect[]): boolean {
  if (effects.some((effect) => 'roll' in effect || 'choose' in effect || 'check' in effect))
    return true;
  const counts = (condition: Condition): boolean => 'zombies' in condition || 'cards' in condition;
  return (rule.if ?? []).some(
    (condition) =>
      counts(condition) || effects.some((effect) => pushes(effect, condition) === false),
  );
}

/** Whether an effect works towards a condition (`true`), against it (`false`) or neither. */
function pushes(effect: Effect, condition: Condition): boolean | undefined {
  if ('not' in condition) {
    const inner = pushes(effect, condition.not);
    return inner === undefined ? undefined : !inner;
  }
  if ('all' in condition || 'any' in condition) {
    const parts = 'all' in condition ? condition.all : condition.any;
    return parts.map((part) => pushes(effect, part)).find((way) => way !== undefined);
  }
  if ('flag' in condition) {
    if ('set-flag' in effect && effect['set-flag'] === condition.flag) return true;
    return 'clear-flag' in effect && effect['clear-flag'] === condition.flag ? false : undefined;
  }
  if (!('counter' in condition)) return undefined;
  const [least, most] = numbersAdmitted(condition.counter);
  if ('set' in effect && effect.set.counter === condition.counter.name) {
    const { to } = effect.set;
    return typeof to === 'number' && least <= to && to <= most;
  }
  if (!('add' in effect) || effect.add.counter !== condition.counter.name) return undefined;
  const { amount } = effect.add;
  return typeof amount === 'number' && (amount > 0 ? most === Infinity : least === -Infinity);
}

/** Tells which effects may set a rule off again. What stays true or open does so only if undone. */
function setOffBy(
  { when }: Repeating,
  all: readonly Effect[],
  stage: Stage,
): (effect: Effect) => boolean {
  if ('becomes' in when) {
    const condition = { all: when.becomes };
    const isUndone = all.some((effect) => pushes(effect, condition) === false);
    return (effect) => isUndone && pushes(effect, condition) === true;
  }
  if (!('door-opened' in when)) return (effect) => raises(effect, when, stage);
  const closings = all.flatMap((effect) => ('close' in effect ? [effect.close] : []));
  const doors = stage.scenario.board.doors.filter(
    (door) =>
      mayPick(when['door-opened'], 'door', door) &&
      closings.some((each) => mayPick(each, 'door', door)),
  );
  return (effect) => 'open' in effect && doors.some((door) => mayPick(effect.open, 'door', door));
}

function raises(effect: Effect, when: Trigger, stage: Stage): boolean {
  if (!RAISES[wordOf(effect)]?.includes(wordOf(when))) return false;
  if ('entered' in when && 'move-survivors' in effect) {
    return mayOverlap(effect['move-survivors'].to, when.entered.at, stage);
  }
  if ('burned' in when && 'burn' in effect) return mayOverlap(effect.burn, when.burned, stage);
  if (!('zombie-spawned' in when)) return true;
  const { zombie, in: place = 'anywhere' } = when['zombie-spawned'];
  if ('draw-spawn' in effect) return mayOverlap(effect['draw-spawn'].at, place, stage);
  return (
    'spawn' in effect &&
    mayOverlap(effect.spawn.at, place, stage) &&
    brings(effect.spawn.zombie, zombie, stage)
  );
}

function brings(spawned: string, watched: Zombies | undefined, { catalog }: Stage): boolean {
  const ids = [spawned, ...Object.keys(catalog.zombies.get(spawned)?.escort ?? {})];
  const names = ['any', ...ids.flatMap((id) => [id, ...(catalog.zombies.get(id)?.tags ?? [])])];
  return listOf(watched ?? 'any').some((name) => names.includes(name));
}

/** Places that are plain cells are compared. Two different names are taken for different places. */
function mayOverlap(one: Place, other: Place, { geometry }: Stage): boolean {
  const zonesOf = (place: Place): (string | number)[] =>
    listOf(typeof place === 'string' || Array.isArray(place) ? place : 'anywhere').map((name) => {
      const zone = geometry ? zoneAt(geometry, name) : NOWHERE;
      return zone === NOWHERE ? name : zone;
    });
  const [these, those] = [zonesOf(one), zonesOf(other)];
  const isOpen = [...these, ...those].some((name) => name === 'anywhere' || name === 'event.zone');
  return isOpen || these.some((zone) => those.includes(zone));
}
