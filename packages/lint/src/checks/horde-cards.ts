import { hordeCardsByHand } from '@shamble/engine';
import { joinWords, quote } from '@shamble/schema/internal';
import { type Finding, inKind } from './check.ts';

const MOST_NAMED = 3;

/** An imported list can hold dozens of such cards, so they share one note, on the first. */
export const cardsPlayedByHand = inKind('deck', function* (deck): Iterable<Finding> {
  if (deck.type !== 'horde') return;
  const names = hordeCardsByHand(deck);
  if (names.length === 0) return;
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const listed = joinWords([...names.slice(0, MOST_NAMED).map(quote), ...more], 'and');
  yield {
    path: ['cards', deck.cards.findIndex(({ name }) => name === names[0]), 'name'],
    message: `The players must resolve ${listed} by hand, so a simulation is only a rough guide. Give such a card its "type", its figures and its "effects".`,
  };
});
