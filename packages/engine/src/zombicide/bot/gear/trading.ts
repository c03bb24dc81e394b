import { distinct, without } from '../../../kernel/piles.ts';
import type { Answer } from '../../model/protocol.ts';
import type { CardWorth } from './card-worth.ts';
import { WORTHS as W } from './card-worth.ts';
import type { Item } from './items.ts';

export interface Inventory {
  readonly items: readonly Item[];
  readonly slots: number;
}

export interface Deal {
  readonly gain: number;
  readonly passes: readonly Answer<'give' | 'take'>[];
}

interface Exchange {
  readonly give?: Item;
  readonly take?: Item;
}

const MOST_EXCHANGES = 3;
const LEAST_GAIN = 0.3;

function exchangesBetween(
  mine: readonly Item[],
  theirs: readonly Item[],
  isWorthPassing: (item: Item) => boolean,
): Exchange[] {
  const [gifts, takings] = [
    distinct(mine).filter(isWorthPassing),
    distinct(theirs).filter(isWorthPassing),
  ];
  const exchanges: Exchange[] = [];
  for (const take of takings) exchanges.push({ take });
  for (const give of gifts) {
    exchanges.push({ give });
    for (const take of give.isWeapon ? takings : []) {
      if (take.isWeapon && take !== give) exchanges.push({ give, take });
    }
  }
  return exchanges;
}

function after(items: readonly Item[], lost?: Item, gained?: Item): readonly Item[] {
  const kept = lost ? without(items, lost) : [...items];
  if (gained) kept.push(gained);
  return kept;
}

/** The cards to pass so that two inventories are together worth most, found one exchange at a time. */
export function bestDeal(cardWorth: CardWorth, own: Inventory, other: Inventory): Deal {
  const loosely = (a: readonly Item[], b: readonly Item[]): number =>
    cardWorth.worth(a, W.secondOpener) + cardWorth.worth(b, W.secondOpener);
  const exactly = (a: readonly Item[], b: readonly Item[]): number =>
    cardWorth.worthWithin(a, own.slots, W.secondOpener) +
    cardWorth.worthWithin(b, other.slots, W.secondOpener);

  // Any other card is worth as much to one survivor as to another.
  const isWorthPassing = (item: Item): boolean =>
    item.isWeapon ||
    item.fuel !== undefined ||
    item.bonuses.length > 0 ||
    cardWorth.wanted.has(item.id) ||
    cardWorth.itemIndex.recipes.some(({ parts }) => parts.includes(item));

  let [mine, theirs] = [own.items, other.items];
  const before = exactly(mine, theirs);
  let worth = before;
  const passes: Answer<'give' | 'take'>[] = [];
  for (let round = 0; round < MOST_EXCHANGES; round++) {
    let best: Exchange | undefined;
    let toBeat = worth + LEAST_GAIN;
    for (const exchange of exchangesBetween(mine, theirs, isWorthPassing)) {
      const a = after(mine, exchange.give, exchange.take);
      const b = after(theirs, exchange.take, exchange.give);
      let result = loosely(a, b);
      if (result > toBeat && (a.length > own.slots || b.length > other.slots))
        result = exactly(a, b);
      if (result > toBeat) [best, toBeat] = [exchange, result];
    }
    if (!best) break;
    const { give, take } = best;
    [mine, theirs, worth] = [after(mine, give, take), after(theirs, take, give), toBeat];
    if (give) passes.push({ kind: 'give', card: give.id });
    if (take) passes.push({ kind: 'take', card: take.id });
  }
  return { gain: worth - before, passes };
}
