import type { Amount, Catalog, Color, ZombieGroup, ZombieType } from '@shamble/schema';
import { capitalise, counted, zombiePlural } from '@shamble/schema/internal';
import type { Piece } from './scene.ts';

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

/** The badge and the name of so many of a thing. */
export function badgeOf(name: string, amount: Amount = 1): Pick<Piece, 'name' | 'count'> {
  if (typeof amount === 'number') return { name, count: amount };
  const parts = [
    amount.counter && `the ${amount.counter} counter`,
    amount['per-survivor'] && `${amount['per-survivor']} per survivor`,
    amount['per-player'] && `${amount['per-player']} per player`,
    amount.plus,
  ].filter(Boolean);
  if (parts.length === 0) return { name, count: 0 };
  return { name: `${name}: ${parts.join(' + ').replaceAll('+ -', '- ')}`, count: 'varies' };
}

function several(count: number, id: string, type: ZombieType | undefined): string {
  const name = type?.name ?? id;
  return counted(count, name, zombiePlural(type ?? { name }));
}

export function zombieGroupName({ zombie, alone }: ZombieGroup, catalog: Catalog): string {
  const type = catalog.zombies.get(zombie);
  const escort = Object.entries(alone ? {} : (type?.escort ?? {})).map(([id, count]) =>
    several(count, id, catalog.zombies.get(id)),
  );
  const name = type?.name ?? zombie;
  return escort.length === 0 ? name : `${name} with ${escort.join(' and ')}`;
}

/** One or two cards by name, and more by their number. */
export function cardNames(cards: readonly string[], catalog: Catalog): string {
  if (cards.length > 2) return `${cards.length} cards`;
  return cards.map((id) => catalog.cards.get(id)?.name ?? id).join(' and ');
}
