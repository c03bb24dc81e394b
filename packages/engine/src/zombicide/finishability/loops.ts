import type { Condition, SpecialRule, Trigger } from '@shamble/schema';
import { wordOf } from '@shamble/schema';
import type { Cause, WrittenRule } from '../mission/causes.ts';
import { writtenRulesOf } from '../mission/causes.ts';
import { tokensOfKind } from '../mission/selection/tokens.ts';
import { meets } from '../model/amounts.ts';
import type { Change } from '../model/changes.ts';
import type { Token } from '../model/tokens.ts';
import { constantOf } from './logic/causes.ts';
import type { Logic } from './logic/logic.ts';
import { mayOverlap, mayPick } from './logic/places.ts';
import { zombiesBrought } from './logic/zombies.ts';

interface Repeating {
  readonly index: number;
  readonly when: Trigger;
  readonly effects: readonly WrittenRule[];
}

/** The events that use something up each time, and so come to an end by themselves. */
const FINITE: readonly string[] = [
  'died',
  'card-lost',
  'level-reached',
  'removed',
  'timer-ended',
  'objective-taken',
];

/** Whether a change works towards a condition (`true`), against it (`false`) or neither. */
function pushes(logic: Logic, change: Change, condition: Condition): boolean | undefined {
  if ('not' in condition) {
    const inner = pushes(logic, change, condition.not);
    return inner === undefined ? undefined : !inner;
  }
  if ('all' in condition || 'any' in condition) {
    const parts = 'all' in condition ? condition.all : condition.any;
    return parts.map((part) => pushes(logic, change, part)).find((way) => way !== undefined);
  }
  if ('flag' in condition)
    return change.kind === 'flag' && change.flag === condition.flag ? change.set : undefined;
  if (
    !('counter' in condition) ||
    !('counter' in change) ||
    change.counter !== condition.counter.name
  )
    return undefined;
  const amount = constantOf(logic, change.kind === 'set' ? change.to : change.amount);
  if (amount === undefined) return false;
  return meets(
    logic.scene,
    change.kind === 'set' ? amount : Math.sign(amount) * Infinity,
    condition.counter,
  );
}

/** A die, a choice, or a condition that the rule's own effects work against. */
function hasBrake(logic: Logic, rule: SpecialRule, effects: readonly WrittenRule[]): boolean {
  if (effects.some(({ guards }) => guards.some(({ kind }) => kind !== 'loop'))) return true;
  const changes = effects.flatMap(({ causes }) => causes);
  return (rule.if ?? []).some(
    (condition) =>
      'zombies' in condition ||
      'cards' in condition ||
      changes.some((change) => pushes(logic, change, condition) === false),
  );
}

/** Whether an effect may set a rule off again and again. What stays true or open does so only if one of `all` undoes it. */
function setsOff(
  logic: Logic,
  { raises, causes }: WrittenRule,
  when: Trigger,
  all: readonly Cause[],
): boolean {
  const { board, scene } = logic;
  if ('becomes' in when) {
    const way = (change: Change): boolean | undefined =>
      pushes(logic, change, { all: when.becomes });
    return (
      all.some((change) => way(change) === false) && causes.some((change) => way(change) === true)
    );
  }
  if (!raises.includes(wordOf(when)) || FINITE.includes(wordOf(when))) return false;
  return causes.some((cause) => {
    if ('door-opened' in when) {
      const isClosed = (door: Token): boolean =>
        all.some((other) => other.kind === 'close' && mayPick(board, other.tokens, door));
      return (
        cause.kind === 'open' &&
        tokensOfKind(scene, 'door', when['door-opened']).some(
          (door) => mayPick(board, cause.tokens, door) && isClosed(door),
        )
      );
    }
    if (cause.kind === 'give') return false;
    if (!('at' in cause)) return true;
    if ('entered' in when) return mayOverlap(logic, cause.at, when.entered.at);
    if ('burned' in when) return mayOverlap(logic, cause.at, when.burned);
    if (!('zombie-spawned' in when)) return true;
    const { zombie, in: place } = when['zombie-spawned'];
    return (
      mayOverlap(logic, cause.at, place) &&
      (cause.kind !== 'spawn' || zombiesBrought(logic, cause, zombie).length > 0)
    );
  });
}

/** Rules that may set one another off without end: each loop once, by the rules' indices. */
export function ruleLoops(logic: Logic): number[][] {
  const { scenario } = logic.scene.plan;
  const rules = scenario['special-rules'].flatMap((rule, index): Repeating[] => {
    const effects = writtenRulesOf(scenario).filter(
      ({ owner }) => owner.kind === 'rule' && owner.index === index,
    );
    return rule.when && rule.times === 'always' && !hasBrake(logic, rule, effects)
      ? [{ index, when: rule.when, effects }]
      : [];
  });
  const all = rules.flatMap(({ effects }) => effects.flatMap(({ causes }) => causes));
  const following = (from: Repeating): Repeating[] =>
    rules
      // A condition that a rule makes true is true already.
      .filter((rule) => rule !== from || !('becomes' in rule.when))
      .filter(({ when }) => from.effects.some((effect) => setsOff(logic, effect, when, all)));
  const next = new Map(rules.map((rule) => [rule, following(rule)]));
  const loops: number[][] = [];
  for (const start of rules) {
    if (loops.some((loop) => loop.includes(start.index))) continue;
    const routes = new Map([[start, [start.index]]]);
    for (const [rule, route] of routes) {
      const others = next.get(rule) ?? [];
      if (others.includes(start)) {
        loops.push(route);
        break;
      }
      for (const other of others)
        if (!routes.has(other)) routes.set(other, [...route, other.index]);
    }
  }
  return loops;
}
