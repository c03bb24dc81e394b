import {
  type ArgumentOf,
  type Choice,
  type Comparison,
  type Condition,
  type Effect,
  listOf,
  type Path,
  type Scenario,
  type SpecialRule,
  type StandingRule,
  type Tokens,
  type WordName,
  wordOf,
} from '@shamble/schema';
import { branchesOf } from '@shamble/schema/internal';
import { itemAt } from '../../../kernel/piles.ts';

/** Whose list of effects it is. */
export type Owner =
  | { readonly kind: 'rule'; readonly index: number; readonly rule: SpecialRule }
  | { readonly kind: 'objective'; readonly index: number }
  | { readonly kind: 'note'; readonly id: string };

/** What stands between the start of a list of effects and one of them. */
export type Guard =
  | { readonly kind: 'conditions'; readonly conditions: Condition[]; readonly hold: boolean }
  | {
      readonly kind: 'option';
      readonly label: string;
      readonly among: readonly Choice[];
      readonly index: number;
    }
  | { readonly kind: 'die'; readonly line: Comparison }
  | { readonly kind: 'loop' };

/** Where an effect is written. */
export interface Origin {
  readonly owner: Owner;
  readonly guards: readonly Guard[];
  readonly path: Path;
}

export interface Site<Word extends WordName<Effect>> extends Origin {
  readonly argument: ArgumentOf<Effect, Word>;
}

export interface Standing<Word extends WordName<StandingRule>> {
  readonly argument: ArgumentOf<StandingRule, Word>;
  readonly rule: SpecialRule;
  readonly index: number;
}

/** What stands before one of an effect's branches, by its place among `branchesOf(effect)`. */
function guardsOf(effect: Effect, index: number): Guard[] {
  const provided = (conditions: Condition[] | undefined, hold = true): Guard[] =>
    conditions ? [{ kind: 'conditions', conditions, hold }] : [];
  if ('choose' in effect) {
    const among = effect.choose.options;
    const option = itemAt(among, index);
    return [...provided(option.if), { kind: 'option', label: option.label, among, index }];
  }
  if ('roll' in effect) return [{ kind: 'die', line: itemAt(effect.roll, index) }];
  return 'check' in effect ? provided(effect.check.if, index === 0) : [{ kind: 'loop' }];
}

/** The tokens that `event.token` can mean in an owner's effects: some one of these. */
function tokensOfEvent(owner: Owner): Tokens {
  const when = owner.kind === 'rule' ? owner.rule.when : undefined;
  if (owner.kind === 'objective' || (when && 'objective-taken' in when))
    return { kind: 'objective', pick: 'random' };
  return when ? { named: Reflect.get(when, wordOf(when)), pick: 'random' } : 'event.token';
}

function argumentOf(effect: Effect, owner: Owner): unknown {
  if ('place' in effect && effect.place.tokens === 'event.token')
    return { ...effect.place, tokens: tokensOfEvent(owner) };
  const word = wordOf(effect);
  const argument: unknown = Reflect.get(effect, word);
  return argument === 'event.token' && TOKEN_VERBS.includes(word) ? tokensOfEvent(owner) : argument;
}

const TOKEN_VERBS = ['open', 'close', 'unlock', 'lock', 'start', 'stop', 'remove'];
const NONE: readonly never[] = [];

/** A mission's effects and standing rules, filed by their words. */
export class Outline {
  readonly #sites = new Map<WordName<Effect>, (Origin & { argument: unknown })[]>();
  readonly #standing = new Map<string, unknown[]>();

  constructor({ board, notes, 'special-rules': rules }: Scenario) {
    rules.forEach((rule, index) => {
      this.#file(rule.then, { kind: 'rule', index, rule }, ['special-rules', index, 'then'], []);
      for (const node of listOf(rule.rule)) {
        const word = wordOf(node);
        const entry = { argument: Reflect.get(node, word), rule, index };
        this.#standing.set(word, [...(this.#standing.get(word) ?? []), entry]);
      }
    });
    board.objectives.forEach(({ then }, index) => {
      this.#file(then, { kind: 'objective', index }, ['board', 'objectives', index, 'then'], []);
    });
    notes.forEach(({ id, then }, index) => {
      this.#file(then, { kind: 'note', id }, ['notes', index, 'then'], []);
    });
  }

  // Each entry is filed under its own word, hence the casts.

  sites<Word extends WordName<Effect>>(word: Word): readonly Site<Word>[] {
    return (this.#sites.get(word) ?? NONE) as readonly Site<Word>[];
  }

  standing<Word extends WordName<StandingRule>>(word: Word): readonly Standing<Word>[] {
    return (this.#standing.get(word) ?? NONE) as readonly Standing<Word>[];
  }

  get words(): WordName<Effect>[] {
    return [...this.#sites.keys()];
  }

  has(...words: WordName<Effect>[]): boolean {
    return words.some((word) => this.#sites.has(word));
  }

  #file(effects: readonly Effect[] | undefined, owner: Owner, list: Path, guards: Guard[]): void {
    effects?.forEach((effect, index) => {
      const word = wordOf(effect);
      const path = [...list, index];
      const sites = this.#sites.get(word) ?? [];
      sites.push({ argument: argumentOf(effect, owner), owner, guards, path });
      this.#sites.set(word, sites);
      for (const [branch, [steps, inner]] of branchesOf(effect).entries())
        this.#file(inner, owner, [...path, ...steps], [...guards, ...guardsOf(effect, branch)]);
    });
  }
}

const outlines = new WeakMap<Scenario, Outline>();

export function outlineOf(scenario: Scenario): Outline {
  const outline = outlines.get(scenario) ?? new Outline(scenario);
  outlines.set(scenario, outline);
  return outline;
}
