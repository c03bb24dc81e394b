import SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';

const SHORTEST_MENDED = 3;
const SHORT_WORD = 4;
/** From this length, a word may have two slips. */
const LONG_WORD = 6;

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Whether the one letter in which two words differ is a key's neighbour. */
function isNextKey(word: string, other: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== other[index]);
  const [[row, column], [otherRow, otherColumn]] = [
    placeOf(word.charAt(at)),
    placeOf(other.charAt(at)),
  ];
  return Math.abs(row - otherRow) <= 1 && Math.abs(column - otherColumn) <= 1;
}

function placeOf(letter: string): [row: number, column: number] {
  const row = KEYBOARD.findIndex((keys) => keys.includes(letter));
  return [row, KEYBOARD[row]?.indexOf(letter) ?? Number.NaN];
}

/** Mends slips of the thumb, by the words that the site has. */
export class Spelling {
  readonly #counts: SearchableMap<number>;
  readonly #stems: Set<string>;

  /** `counts` says how often each word stands in what players read. It may be 0. */
  constructor(counts: Record<string, number>) {
    this.#counts = SearchableMap.fromObject(counts);
    this.#stems = new Set(Object.keys(counts).map(stemmer));
  }

  /** The word or words that were meant. `isLast` allows that it is still being typed. */
  mend(word: string, isLast: boolean): string[] {
    if (word.length < SHORTEST_MENDED || /\d/.test(word) || this.#stems.has(stemmer(word)))
      return [word];
    const longer = isLast ? this.#commonest([...this.#counts.atPrefix(word).keys()]) : undefined;
    const meant = longer ?? this.#near(word, 1) ?? this.#root(word);
    if (meant) return [meant];
    return this.#inTwo(word) ?? [(word.length >= LONG_WORD && this.#near(word, 2)) || word];
  }

  /** Two neighbours that changed places are one slip. The first letter is seldom the wrong one. */
  #near(word: string, slips: number): string | undefined {
    const swaps = Array.from(
      { length: word.length - 1 },
      (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
    );
    const swapped = swaps.flatMap((swap) => [...this.#counts.fuzzyGet(swap, slips - 1).keys()]);
    const edited = [...this.#counts.fuzzyGet(word, slips).keys()];
    // A short word is one letter away from too many others, so only the next key counts there.
    const plausible = edited.filter(
      (other) => word.length > SHORT_WORD || other.length !== word.length || isNextKey(word, other),
    );
    const near = [...swapped, ...plausible];
    return this.#commonest(near.filter((other) => other[0] === word[0])) ?? this.#commonest(near);
  }

  /** `hoarder` is about `hoard`. */
  #root(word: string): string | undefined {
    const roots = [2, 3].map((ending) => word.slice(0, -ending));
    return roots.find((root) => root.length > SHORT_WORD && this.#counts.has(root));
  }

  /** A space was missed. */
  #inTwo(word: string): string[] | undefined {
    const isCommon = (part: string): boolean => (this.#counts.get(part) ?? 0) > 2;
    return Array.from({ length: Math.max(0, word.length - 3) }, (_, at) => [
      word.slice(0, at + 2),
      word.slice(at + 2),
    ]).find((parts) => parts.every(isCommon));
  }

  #commonest(words: readonly string[]): string | undefined {
    const countOf = (word: string): number => this.#counts.get(word) ?? 0;
    return words.toSorted((a, b) => countOf(b) - countOf(a))[0];
  }
}
