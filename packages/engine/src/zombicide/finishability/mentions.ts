import { listOf, type Scenario } from '@shamble/schema';

/** What a mission's goals and rules speak of. */
export interface Mentions {
  /** Every key that they use. */
  readonly keys: ReadonlySet<string>;
  /** The zombies that someone is meant to kill, by the names used for them. */
  readonly quarry: readonly string[];
  readonly picksAtRandom: boolean;
}

const KILLING = ['kill', 'killed', 'clear', 'zombie-killed'];

function zombiesIn(argument: unknown): string[] {
  if (typeof argument === 'string') return [argument];
  const named: string | string[] = Reflect.get(Object(argument), 'zombie') ?? 'any';
  return [...listOf(named)];
}

function collect({ board, goals, defeat, notes, 'special-rules': rules }: Scenario): Mentions {
  const keys = new Set<string>();
  const quarry: string[] = [];
  let picksAtRandom = false;
  const visit = (node: unknown, isNegated: boolean): void => {
    if (typeof node !== 'object' || node === null) return;
    if (Array.isArray(node)) {
      for (const item of node) visit(item, isNegated);
      return;
    }
    for (const [key, value] of Object.entries(node)) {
      keys.add(key);
      picksAtRandom ||= key === 'pick' && value === 'random';
      const wantsFewer =
        key === 'zombies' && ('at-most' in value || 'exactly' in value) !== isNegated;
      if (wantsFewer || KILLING.includes(key)) quarry.push(...zombiesIn(value));
      visit(value, key === 'not' ? !isNegated : isNegated);
    }
  };
  visit([goals, notes, rules, board.objectives, board.doors, board.tokens], false);
  visit(defeat, false);
  return { keys, quarry, picksAtRandom };
}

const known = new WeakMap<Scenario, Mentions>();

export function mentionsOf(scenario: Scenario): Mentions {
  const mentions = known.get(scenario) ?? collect(scenario);
  known.set(scenario, mentions);
  return mentions;
}

export function mentionsAny(scenario: Scenario, keys: readonly string[]): boolean {
  return keys.some((key) => mentionsOf(scenario).keys.has(key));
}
