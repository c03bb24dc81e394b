import type { Catalog, Color } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';

/** "Blue door, open", from a colour, a noun and whichever remarks apply. */
export function nameOf(
  color: Color | undefined,
  noun: string,
  ...remarks: (string | false | undefined)[]
): string {
  return capitalise([color ? `${color} ${noun}` : noun, ...remarks.filter(Boolean)].join(', '));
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
export function cardNames(cards: readonly string[], catalog: Catalog): string {
  if (cards.length > 2) return `${cards.length} cards`;
  return cards.map((id) => catalog.cards.get(id)?.name ?? id).join(' and ');
}
