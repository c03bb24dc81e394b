import { unique } from '@shamble/schema/internal';
import {
  type Language,
  type MessageKey,
  type Noun,
  nounOf,
  type Phrase,
  SEVERAL,
  type Values,
} from '../languages/language.ts';

/**
 * How a selector is read: `every` (all three doors), `each` (each door), `any` (a door) or `the`
 * (the doors).
 */
export type Reading = 'every' | 'each' | 'any' | 'the';

export function singular(text: string): Phrase {
  return { text, count: 1 };
}

/** A phrase put into a message as its `thing`. A sentence agrees with it as before. */
export function around(
  language: Language,
  key: MessageKey,
  thing: Phrase,
  values: Values = {},
): Phrase {
  return { ...thing, text: language.say(key, { ...values, thing }) };
}

/** A noun with words that narrow it: `blue door`, `Walker in G2`. */
export function narrowed(language: Language, key: MessageKey, noun: Noun, values?: Values): Noun {
  return nounOf((count) => around(language, key, noun.form(count), values), noun.proper);
}

export function withTail(language: Language, noun: Noun, tail: string | undefined): Noun {
  return tail ? narrowed(language, 'thing.tail', noun, { tail }) : noun;
}

/** `2 Walkers`. */
export function counted(language: Language, count: number, noun: Noun): Phrase {
  if (noun.proper && count === 1) return noun.form(1);
  return around(language, 'count', noun.form(count), { count });
}

/** `a Walker`, `2 Walkers`. */
export function some(language: Language, noun: Noun, count = 1): Phrase {
  return count === 1 ? determined(language, noun, 'any') : counted(language, count, noun);
}

/** `all Walkers`. */
export function allOf(language: Language, noun: Noun): Phrase {
  return noun.proper ? noun.form(1) : around(language, 'thing.all', noun.form(SEVERAL));
}

/** A noun for a whole set of things, of which there are `count` if that is known. */
export function determined(
  language: Language,
  noun: Noun,
  reading: Reading,
  count?: number,
): Phrase {
  if (noun.proper) return noun.form(1);
  if (count === 1 || reading === 'the')
    return around(language, 'thing.the', noun.form(count ?? SEVERAL));
  if (reading !== 'every' || count === undefined)
    return around(language, `thing.${reading}`, noun.form(1));
  const number = language.say('number.cardinal', { count });
  return around(language, 'thing.all-counted', noun.form(count), { count, number });
}

function commonGender(phrases: readonly Phrase[]): string | undefined {
  const [gender, other] = unique(phrases.map((phrase) => phrase.gender));
  return other === undefined && phrases.every((phrase) => phrase.gender) ? gender : undefined;
}

export function joinPhrases(
  language: Language,
  reading: Reading,
  phrases: readonly Phrase[],
): Phrase {
  const texts = unique(phrases.map(({ text }) => text));
  const isSeveral = reading !== 'any' && texts.length > 1;
  return {
    text: language.list(texts, reading === 'any' ? 'or' : 'and'),
    count: Math.max(isSeveral ? SEVERAL : 1, ...phrases.map(({ count }) => count)),
    gender: commonGender(phrases),
  };
}

/** `Walker or Runner`. Its article agrees with the first. */
export function eitherNoun(language: Language, nouns: readonly Noun[]): Noun {
  return nounOf(
    (count) => {
      const forms = nouns.map((noun) => noun.form(count));
      return { ...joinPhrases(language, 'any', forms), count, gender: forms[0]?.gender };
    },
    nouns.every(({ proper }) => proper),
  );
}

export function ordinal(language: Language, count: number, gender?: string): string {
  return language.say('number.ordinal', { count, feminine: gender === 'feminine' });
}

/** Sorts ids and addresses as people do: `B2` before `B10`, `2M` before `10P`. */
export function inReadingOrder(items: readonly string[]): string[] {
  const padded = (item: string): string =>
    item.replace(/\d+/g, (digits) => digits.padStart(4, '0'));
  return items.toSorted((a, b) => Number(padded(a) > padded(b)) - Number(padded(a) < padded(b)));
}
