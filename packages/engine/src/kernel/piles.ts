import { ContentError } from './errors.ts';

/** Moves the wanted cards to the top of a pile, which is its end, with the first uppermost. */
export function stackOnTop<Card>(
  pile: Card[],
  wanted: readonly (string | number)[],
  nameOf: (card: Card) => string | number | undefined,
): void {
  const top = wanted.flatMap((name) => {
    const index = pile.findIndex((card) => nameOf(card) === name);
    if (index < 0) throw new ContentError(`\`draws\` asks for ${name}, but the pile has none left`);
    return pile.splice(index, 1);
  });
  pile.push(...top.reverse());
}

/** The item at an index that the rules know to be valid. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}`);
  return item;
}

/** A copy without the first occurrence of the item. */
export function without<T>(items: readonly T[], item: T): T[] {
  const index = items.indexOf(item);
  return items.filter((_, place) => place !== index);
}

/** A copy without repeats. */
export function distinct<T>(items: readonly T[]): T[] {
  const firsts: T[] = [];
  for (const item of items) if (!firsts.includes(item)) firsts.push(item);
  return firsts;
}

export function copiesOf<T>(item: T, count: number): T[] {
  return new Array<T>(count).fill(item);
}
