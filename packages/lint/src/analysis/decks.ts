import { type Catalog, type Deck, type DeckOf, decksInPlay } from '@shamble/schema';

/** The decks that are shuffled together with this one, itself among them, as it is written now. */
export function shuffledWith<Type extends Deck['type']>(
  deck: Deck & { type: Type },
  catalog: Catalog,
): DeckOf<Type>[] {
  const decks = new Map(catalog.decks);
  // One that another deck replaces is still played by whoever names it.
  for (const other of decks.values()) if (other.replaces.includes(deck.id)) decks.delete(other.id);
  decks.set(deck.id, deck);
  return decksInPlay({ ...catalog, decks }, deck.type);
}
