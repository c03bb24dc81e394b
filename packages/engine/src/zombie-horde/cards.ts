import { copiesByPile, type HordeCard, type HordeDeck, listOf, MAIN_PILE } from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import { itemAt } from '../kernel/piles.ts';
import type { Body, Card, CardIndex, HordePlan } from './types.ts';

interface TokenSize {
  readonly name: string;
  readonly power: number;
  readonly toughness: number;
}

/** What rises when a survivor dies. */
export const FALLEN_SURVIVOR = { name: 'Fallen Survivor', power: 6, toughness: 6 };

/** So many cards make this token that the players can create it with any deck. */
const ZOMBIE = { name: 'Zombie', power: 2, toughness: 2 };

/** A stat such as `*` is no number: the players tell us. */
const numberIn = (stat: number | string | undefined): number | undefined =>
  /^\d+$/.test(String(stat)) ? Number(stat) : undefined;

function bodyOf(card: HordeCard): Body | null {
  const { type = '' } = card;
  const power = numberIn(card.power);
  const toughness = numberIn(card.toughness);
  // A printed 0/0 lives on counters or on text that we don't execute.
  if (power !== undefined && toughness) return { type: 'creature', power, toughness };
  if (/creature/i.test(type)) return null;
  if (/sorcery|instant/i.test(type)) return { type: 'spell' };
  return /enchantment|artifact|planeswalker|land/i.test(type) ? { type: 'permanent' } : null;
}

function cardOf(printed: HordeCard, copies: number): Card {
  const body = bodyOf(printed);
  const hasLogic = Boolean(printed.effects?.length || printed.boost);
  const isPlain = (body?.type === 'creature' || printed.token) && !printed.text;
  return { printed, copies, body, isByHand: !hasLogic && !isPlain };
}

function tokenOf({ name, power, toughness }: TokenSize): Card {
  return cardOf({ name, power, toughness, count: 0, token: true }, 0);
}

/** The cards of the library, and after them every token that can be created. */
export function cardsOf(deck: HordeDeck): Card[] {
  const library = deck.cards.flatMap((printed) =>
    copiesByPile(printed.count)
      .filter(([pile]) => pile === MAIN_PILE)
      .map(([, copies]) => cardOf(printed, copies)),
  );
  const created = library
    .flatMap(({ printed }) => printed.effects ?? [])
    .flatMap(({ then }) => listOf(then))
    .flatMap((effect) => ('create' in effect ? [effect.create] : []));
  const deckTokens = deck.cards.filter(({ token }) => token).map((printed) => cardOf(printed, 0));
  return [...library, ...[...created, ZOMBIE, FALLEN_SURVIVOR].map(tokenOf), ...deckTokens];
}

export function nameOf({ cards }: HordePlan, card: CardIndex): string {
  return itemAt(cards, card).printed.name;
}

export function findToken({ cards }: HordePlan, { name, power, toughness }: TokenSize): CardIndex {
  return cards.findIndex(
    ({ copies, printed }) =>
      copies === 0 &&
      printed.name === name &&
      printed.power === power &&
      printed.toughness === toughness,
  );
}

/** The names of the cards that the players must resolve, in whole or in part. */
export function unenforcedIn(cards: readonly Card[]): string[] {
  const names = cards
    .filter(({ copies }) => copies > 0)
    .filter(
      ({ body, isByHand, printed }) =>
        !body || isByHand || printed.effects?.some(({ then }) => !then),
    )
    .map(({ printed }) => printed.name);
  return [...new Set(names)];
}

/** The names of a deck's cards that the players must resolve. */
export function hordeCardsByHand(deck: HordeDeck): string[] {
  return unenforcedIn(cardsOf(deck));
}

/** The names of the library's cards that do not say what they are, so that the game must ask. */
export function unidentifiedIn(deck: HordeDeck): string[] {
  return unique(
    cardsOf(deck).flatMap(({ copies, body, printed }) => (copies > 0 && !body ? printed.name : [])),
  );
}
