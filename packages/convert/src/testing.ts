import { builtInLibrary } from '@shamble/packs';
import { copiesByPile } from '@shamble/schema';
import { type Imported, importDeck } from './import-deck.ts';

export function imported(input: string | Uint8Array, game?: string): Imported {
  return importDeck(input, { library: builtInLibrary, game });
}

/** Each card and pile as a line, such as `4 Grave Rat` or `2 Grave Rat @sideboard`. */
export function stacksOf({ deck }: Pick<Imported, 'deck'>): string[] {
  return deck.cards.flatMap(({ name, count }) =>
    copiesByPile(count).map(
      ([pile, copies]) => `${copies} ${name}${pile === 'main' ? '' : ` @${pile}`}`,
    ),
  );
}
