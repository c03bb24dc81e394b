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
  const rest = items.slice();
  if (index < 0) return rest;
  // Shifted in place, since `filter` would first make room for a much longer list.
  for (let place = index + 1; place < items.length; place++) rest[place - 1] = items[place] as T;
  rest.pop();
  return rest;
}

/** A copy without repeats. */
export function distinct<T>(items: readonly T[]): T[] {
  const firsts: T[] = [];
  for (const item of items) if (!firsts.includes(item)) firsts.push(item);
  return firsts;
}

/** The same as `distinct`, for reading only: a list with no repeats is not copied. */
export function eachOnce<T>(items: readonly T[]): readonly T[] {
  for (let later = 1; later < items.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (items[earlier] === items[later]) return distinct(items);
    }
  }
  return items;
}

export function copiesOf<T>(item: T, count: number): T[] {
  return new Array<T>(count).fill(item);
}
