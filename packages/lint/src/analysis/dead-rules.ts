import {
  type Comparison,
  type Condition,
  type Path,
  type Scenario,
  type SpecialRule,
  startingCounters,
  type TokenKind,
  type Tokens,
  type Trigger,
} from '@shamble/schema';
import { quote } from '@shamble/schema/internal';
import { effectsWithin, type PlacedEffect, storyEffects } from './effects.ts';
import { anyMay, canBeTaken, mayPick, type NamedToken } from './tokens.ts';

export interface DeadRule {
  /** From the scenario, to the part that can never be met. */
  path: Path;
  reason: string;
}

/** What rules that can fire may do. Whatever is not ruled out here is taken to be possible. */
interface World {
  scenario: Scenario;
  effects: PlacedEffect[];
}

/** The special rules that can never fire, among them those that wait for one another. */
export function deadRules(scenario: Scenario): DeadRule[] {
  const world: World = { scenario, effects: storyEffects(scenario) };
  const waiting = new Map(scenario['special-rules'].entries());
  for (let before = -1; before !== waiting.size; ) {
    before = waiting.size;
    for (const [index, rule] of waiting) {
      if (obstacle(rule, world)) continue;
      waiting.delete(index);
      world.effects.push(...effectsWithin(rule.then, []));
    }
  }
  return [...waiting].flatMap(([index, rule]) => {
    const dead = obstacle(rule, world);
    return dead ? [{ ...dead, path: ['special-rules', index, ...dead.path] }] : [];
  });
}

function obstacle(rule: SpecialRule, world: World): DeadRule | undefined {
  const never = rule.when && whyNeverHappens(rule.when, world);
  if (never) return { path: ['when'], reason: never };
  for (const key of ['if', 'while'] as const) {
    for (const [index, condition] of (rule[key] ?? []).entries()) {
      const reason = whyNeverHolds(condition, world);
      if (reason) return { path: [key, index], reason };
    }
  }
  return undefined;
}

function noneOf<Token extends NamedToken>(
  tokens: readonly Token[],
  selector: Tokens,
  kind: TokenKind,
  isAble: (token: Token) => boolean,
): boolean {
  return !tokens.some((token) => mayPick(selector, kind, token) && isAble(token));
}

function whyNeverTaken(selector: Tokens, { scenario, effects }: World): string | undefined {
  const isAble = (each: Parameters<typeof canBeTaken>[1]): boolean =>
    canBeTaken(scenario, each, effects);
  return noneOf(scenario.board.objectives, selector, 'objective', isAble)
    ? 'no such objective is ever on the board'
    : undefined;
}

function whyNeverHappens(trigger: Trigger, world: World): string | undefined {
  const { board } = world.scenario;
  const { effects } = world;
  if ('becomes' in trigger) return whyNeverHolds({ all: trigger.becomes }, world);
  if ('objective-taken' in trigger) return whyNeverTaken(trigger['objective-taken'], world);
  if ('timer-ended' in trigger) {
    const timer = trigger['timer-ended'];
    const isStarted = effects.some(
      ({ effect }) => 'start-timer' in effect && effect['start-timer'] === timer,
    );
    return isStarted ? undefined : `no rule that can fire starts the timer ${quote(timer)}`;
  }
  // A door without a name may be one that is printed on a tile.
  if ('door-opened' in trigger && !mayPick(trigger['door-opened'], 'door', { tags: [] })) {
    const staysAsItIs = noneOf(board.doors, trigger['door-opened'], 'door', (door) => {
      if (door.switch) return true;
      if (door.open) return anyMay(effects, 'close', 'door', door);
      return (
        !door.locked ||
        anyMay(effects, 'unlock', 'door', door) ||
        anyMay(effects, 'open', 'door', door)
      );
    });
    return staysAsItIs ? 'that door is open from the start, or locked for ever' : undefined;
  }
  if (
    'picked-up' in trigger &&
    noneOf(board.tokens, trigger['picked-up'], 'token', ({ carry }) => !!carry)
  ) {
    return 'no such token has "carry"';
  }
  if ('escaped' in trigger && !board.exit && !effects.some(({ effect }) => 'set-exit' in effect)) {
    return 'the board has no exit';
  }
  return undefined;
}

function whyNeverHolds(condition: Condition, world: World): string | undefined {
  const { effects, scenario } = world;
  if ('all' in condition)
    return condition.all.map((each) => whyNeverHolds(each, world)).find(Boolean);
  if ('any' in condition) {
    const reasons = condition.any.map((each) => whyNeverHolds(each, world));
    return reasons.every(Boolean) ? reasons[0] : undefined;
  }
  if ('taken' in condition && condition.taken !== 'all')
    return whyNeverTaken(condition.taken, world);
  if ('flag' in condition) {
    const isSet = effects.some(
      ({ effect }) => 'set-flag' in effect && effect['set-flag'] === condition.flag,
    );
    return isSet ? undefined : `no rule that can fire sets the flag ${quote(condition.flag)}`;
  }
  if ('round' in condition) {
    const [least, most] = numbersAdmitted(condition.round);
    return Math.max(least, 1) > most ? 'no round has such a number' : undefined;
  }
  if (!('counter' in condition)) return undefined;
  const { name } = condition.counter;
  const [least, most] = numbersAdmitted(condition.counter);
  const start = startingCounters(scenario)[name] ?? 0;
  if (least > most) return `no number is at least ${least} and at most ${most}`;
  const changes = effects.some(
    ({ effect }) =>
      ('add' in effect && effect.add.counter === name) ||
      ('set' in effect && effect.set.counter === name),
  );
  const isMet = changes || (least <= start && start <= most);
  return isMet
    ? undefined
    : `the counter ${quote(name)} stays at ${start}, as no rule that can fire changes it`;
}

/** The numbers that a comparison admits. A bound that is a sum could be anything. */
export function numbersAdmitted({
  exactly,
  'at-least': least,
  'at-most': most,
}: Comparison): [number, number] {
  if (exactly === undefined && least === undefined && most === undefined) return [1, Infinity];
  const fixed = (bounds: unknown[]): number[] =>
    bounds.filter((bound) => typeof bound === 'number');
  return [Math.max(...fixed([exactly, least])), Math.min(...fixed([exactly, most]))];
}
