import { listOf, type SpecialRule } from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import { printedEffects } from './effects.ts';
import type { Names } from './names.ts';
import { ordinal } from './phrases.ts';
import type { BoardEntry } from './pieces.ts';

/** The letters that agreement may add to a colour: blanc, blanches. */
const LONGEST_ENDING = 3;

/** An action costs 1, a count goes up by 1, and "any" is at least 1. */
const GO_WITHOUT_SAYING = new Set(['cost', 'at-least']);

function numbersIn(logic: unknown, names: Names): number[] {
  if (typeof logic === 'number') return [Math.abs(logic)];
  if (typeof logic !== 'object' || logic === null) return [];
  return Object.entries(logic).flatMap(([key, inner]) => {
    if (key === 'start-timer') return numbersIn(names.scenario?.timers[inner], names);
    const isUnsaid =
      key === 'add' ? Math.abs(inner.amount) === 1 : inner === 1 && GO_WITHOUT_SAYING.has(key);
    return isUnsaid ? [] : numbersIn(inner, names);
  });
}

/**
 * The numbers of some logic that the text which replaces its sentence has neither in figures nor in
 * words. Text has too many ways to say 0 for that to be missed.
 */
export function numbersMissing(text: string, logic: unknown, names: Names): number[] {
  const { language, say } = names;
  // A cell such as B2 is one word, and so is no number.
  const words = new Set(text.toLowerCase().split(/[^\p{L}\p{N}]+/u));
  const isSaid = (count: number): boolean =>
    [
      String(count),
      say('number.cardinal', { count }),
      ordinal(language, count),
      ...say('number.other-words', { count }).split(' '),
    ].some((word) => word !== '' && words.has(word)) ||
    [...words].some((word) => Number.parseInt(word, 10) === count);
  return unique(numbersIn(logic, names)).filter((count) => count > 0 && !isSaid(count));
}

/** Whether players who do not know of a rule would play the mission differently. */
export function changesPlay(rule: SpecialRule, names: Names): boolean {
  return Boolean(rule.action ?? rule.rule) || printedEffects(rule.then ?? [], names).length > 0;
}

/**
 * The tokens whose generated sentences an `applied-by` text replaces. A text that names tokens by
 * their colour speaks only for those.
 */
export function tokensSpokenFor(rule: SpecialRule, { pieces, say }: Names): BoardEntry[] {
  const { 'applied-by': keys, text = '', hidden } = rule;
  const words = text.toLowerCase().split(/\P{L}+/u);
  const isNamed = ({ color = 'red' }: BoardEntry): boolean => {
    const stem = say(`color.${color}`, { thing: '' }).trim();
    return words.some(
      (word) => word.startsWith(stem) && word.length <= stem.length + LONGEST_ENDING,
    );
  };
  const lists: readonly string[] = hidden ? [] : listOf(keys);
  return lists.flatMap((list) => {
    const tokens = pieces.filter(({ kind }) => list.startsWith(kind)).map(({ token }) => token);
    return tokens.some(isNamed) ? tokens.filter(isNamed) : tokens;
  });
}
