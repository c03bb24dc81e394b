import { type Copies, copiesByPile, MAIN_PILE } from '@shamble/schema';

/** Such as "2 in the deck, 1 starting". */
export function copiesText(count: Copies): string {
  return copiesByPile(count)
    .map(
      ([pile, copies]) =>
        `${copies} ${pile === MAIN_PILE ? 'in the deck' : pile.replaceAll('-', ' ')}`,
    )
    .join(', ');
}
