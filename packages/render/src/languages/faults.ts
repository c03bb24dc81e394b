import type { Pack } from '@shamble/schema';
import { messageOf, unique } from '@shamble/schema/internal';
import { IntlMessageFormat } from 'intl-messageformat';
import { BUILT_IN, wordingsFor } from './index.ts';
import type { Wording } from './language.ts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** What is wrong with one message or noun of a language's file. */
export type MessageFault = { readonly table: 'messages' | 'nouns'; readonly key: string } & (
  | { readonly kind: 'unknown-key'; readonly known: readonly string[] }
  | { readonly kind: 'syntax'; readonly reason: string }
  | { readonly kind: 'unknown-value'; readonly name: string; readonly known: readonly string[] }
  | { readonly kind: 'value-left-out'; readonly name: string }
);

const LITERAL = 0;

/** The values that a message uses, and whether it prints each or only chooses by it. */
function valuesIn(elements: Elements): { name: string; isPrinted: boolean }[] {
  return elements.flatMap((element) => {
    if (element.type === LITERAL || !('value' in element)) return [];
    const options = 'options' in element ? Object.values(element.options) : [];
    const name = element.value.replace(/^has_|_count$|_gender$/, '');
    return [
      { name, isPrinted: options.length === 0 },
      ...options.flatMap((option) => valuesIn(option.value)),
    ];
  });
}

function valuesOf(message: string): ReturnType<typeof valuesIn> {
  return valuesIn(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
}

function faultOfMessage(key: string, message: string): MessageFault | undefined {
  const at = { table: 'messages', key } as const;
  const models = BUILT_IN.map(({ messages }) => valuesOf(messages[key] ?? ''));
  let used: string[];
  try {
    used = valuesOf(message).map(({ name }) => name);
  } catch (error) {
    return { ...at, kind: 'syntax', reason: messageOf(error).toLowerCase().replaceAll('_', ' ') };
  }
  const known = unique(models.flat().map(({ name }) => name));
  const unknown = used.find((name) => !known.includes(name));
  if (unknown !== undefined) return { ...at, kind: 'unknown-value', name: unknown, known };
  const isAlwaysPrinted = (wanted: string): boolean =>
    models.every((values) => values.some(({ name, isPrinted }) => isPrinted && name === wanted));
  const name = known.find((each) => isAlwaysPrinted(each) && !used.includes(each));
  return name === undefined ? undefined : { ...at, kind: 'value-left-out', name };
}

const TABLES = ['messages', 'nouns'] as const;

function keysOf(table: (typeof TABLES)[number]): string[] {
  return Object.keys(BUILT_IN[0]?.[table] ?? {});
}

export function messageFaults(wording: Wording): MessageFault[] {
  return TABLES.flatMap((table) => {
    const known = keysOf(table);
    return Object.entries(wording[table]).flatMap(([key, value]): MessageFault | [] => {
      // A pack may give nouns to the tags and piles that it makes up.
      const isOwn = table === 'nouns' && /^(card-tag|zombie-tag|pile)\./.test(key);
      if (!known.includes(key) && !isOwn) return { table, key, kind: 'unknown-key', known };
      return (typeof value === 'string' && faultOfMessage(key, value)) || [];
    });
  });
}

/** A sentence that is still the English one. A word or two may be the same in both languages. */
function isUntranslated(key: string, { language, messages }: Wording): boolean {
  const message = messages[key] ?? '';
  const isCopied = !language.startsWith('en') && message === BUILT_IN[0]?.messages[key];
  return isCopied && /\p{L}+ \p{L}+ \p{L}+/u.test(message);
}

/** The keys that would be printed in English, with a language's file beside these packs. */
export function missingMessages(wording: Wording, packs: readonly Pack[]): string[] {
  const wordings = [wording, ...wordingsFor(wording.language, packs)];
  return TABLES.flatMap((table) =>
    keysOf(table).filter(
      (key) => isUntranslated(key, wording) || !wordings.some((each) => key in each[table]),
    ),
  );
}

/** All that a new language has to translate, in English. */
export function wordingToTranslate(language: string): Wording {
  const names = BUILT_IN.flatMap((wording) => Object.entries(wording.names)).map(
    ([name, forms]) => [name, typeof forms === 'string' ? name : { one: name, other: name }],
  );
  const { messages = {}, nouns = {} } = BUILT_IN[0] ?? {};
  return { language, grammar: {}, messages, nouns, names: Object.fromEntries(names) };
}
