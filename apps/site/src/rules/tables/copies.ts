import { type Copies, copiesByPile, MAIN_PILE } from '@shamble/schema';

/** Such as "2 in the deck, 1 in the starting pile". */
export function copiesText(count: Copies): string {
  const place = (pile: string): string => (pile === MAIN_PILE ? 'deck' : `${pile} pile`);
  return copiesByPile(count)
    .map(([pile, copies]) => `${copies} in the ${place(pile)}`)
    .join(', ');
}
