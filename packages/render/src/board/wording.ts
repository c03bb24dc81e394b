import type { Catalog, Color, Side } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import type { Language, MessageKey, NounKey } from '../languages/language.ts';

type Remark =
  Extract<MessageKey, `legend.is.${string}`> extends `legend.is.${infer Word}` ? Word : never;

/** A thing's name, then whichever remarks apply. */
export function withRemarks(
  language: Language,
  name: string,
  ...remarks: (string | false | undefined)[]
): string {
  const said = remarks.filter((remark): remark is string => Boolean(remark));
  return capitalise(
    said.reduce((first, next) => language.say('list.comma', { first, next }), name),
  );
}

/** "Blue door, open", from a colour, a noun and whichever states apply. */
export function nameOf(
  language: Language,
  color: Color | undefined,
  noun: NounKey,
  ...states: (Remark | false | undefined)[]
): string {
  const thing = language.noun(noun).form(1);
  return withRemarks(
    language,
    color ? language.say(`color.${color}`, { thing }) : thing.text,
    ...states.map((state) => state && language.say(`legend.is.${state}`, { thing })),
  );
}

/** Gives each name its initials, and a number too where another name has them already. */
export function createCodes(): (name: string) => string {
  const codes = new Map<string, string>();
  return (name) => {
    const words = name.match(/[\p{L}\p{N}]+/gu) ?? ['?'];
    const initials = words
      .slice(0, 2)
      .map(([first]) => first)
      .join('')
      .toUpperCase();
    const taken = [...codes.values()];
    let code = codes.get(name) ?? initials;
    for (let number = 2; !codes.has(name) && taken.includes(code); number++)
      code = initials + number;
    codes.set(name, code);
    return code;
  };
}

/** One or two cards by name, and more by their number. */
export function cardNames(language: Language, cards: readonly string[], catalog: Catalog): string {
  const count = cards.length;
  if (count === 0) return language.say('legend.empty');
  if (count > 2) return language.say('count', { count, thing: language.noun('card').form(count) });
  return language.list(cards.map((id) => language.name(catalog.cards.get(id)?.name ?? id)));
}

/** A side of a cell, such as "F3 west". */
export function sideName(language: Language, cell: string, side: Side): string {
  return `${cell} ${language.say(`legend.side.${side}`)}`;
}
