import { distance } from 'fastest-levenshtein';
import { listed } from '../common/english.ts';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

// What these slips cost, where one wrong letter costs 1.
const SWAPPED_LETTERS = 0.9;
const MISSING_WORD = 1.5;

/** An author's text for a message: on one line, shortened, and with control characters spelt out. */
export function quote(text: string | number): string {
  const characters = [...String(text).slice(0, LONGEST_QUOTE * 2 + 1)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('');
  const safe = shown.replace(/\p{Cc}/gu, (control) => {
    return /\s/.test(control) ? ' ' : `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  });
  return `"${safe}${characters.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** `a, b or c`; a long list is cut short. */
export function joinWords(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length > LONGEST_LIST + 1) {
    const rest = items.length - LONGEST_LIST;
    return `${items.slice(0, LONGEST_LIST).join(', ')} ${conjunction} ${rest} more`;
  }
  return listed(items, conjunction);
}

/** What is left of a name when letter case and the way of joining words are set aside. */
export function looseForm(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015-]/g, '');
}

export interface Guess {
  name: string;
  /** One slip of the fingers away, with no rival. */
  sure: boolean;
}

/** The candidate that the author most likely meant, if any is close enough. */
export function guess(written: string, candidates: Iterable<string>): Guess | undefined {
  const wanted = looseForm(written);
  if (wanted === '' || wanted.length > LONGEST_QUOTE) return undefined;
  const tolerance = Math.max(1, Math.floor(wanted.length / 3)) + MISSING_WORD - 1;
  const [best, rival] = Array.from(candidates, (name) => ({
    name,
    cost: typingCost(wanted, looseForm(name)),
  }))
    .filter(({ cost }) => cost <= tolerance)
    .sort((one, other) => one.cost - other.cost);
  if (!best) return undefined;
  const isSlip = best.cost <= 1 && wanted.length >= 4 && (rival?.cost ?? 2) > 1;
  return { name: best.name, sure: best.cost === 0 ? rival?.cost !== 0 : isSlip };
}

function typingCost(written: string, meant: string): number {
  const edits = distance(written, meant);
  const [short, long] = written.length < meant.length ? [written, meant] : [meant, written];
  const sorted = (word: string): string => [...word].sort().join('');
  if (edits === 2 && sorted(short) === sorted(long)) return SWAPPED_LETTERS;
  if (short.length >= 4 && (long.startsWith(short) || long.endsWith(short))) {
    return Math.min(edits, MISSING_WORD);
  }
  return edits < short.length ? edits : Number.POSITIVE_INFINITY;
}

/** What to say after "Unknown …": the name that was probably meant, or else all that there are. */
export function suggestion(written: string, known: readonly string[]): string {
  const meant = guess(written, known)?.name;
  return meant ? `Did you mean ${quote(meant)}?` : `Expected ${joinWords(known, 'or')}.`;
}
