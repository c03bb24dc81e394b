import type { Catalog, Provenance } from '@shamble/schema';
import { type Copies, copiesByPile, MAIN_PILE } from '@shamble/schema';
import { capitalise, counted, zombiePlural } from '@shamble/schema/internal';

export interface Row {
  name: string;
  /** Gives a card an anchor, and a search hit of its own. */
  anchor?: string;
  /** A weapon with two attacks has two lines of figures. */
  lines: (string | number)[][];
  /** Markdown, set across the table beneath the figures. */
  note?: string | undefined;
  provenance?: Provenance | undefined;
}

export interface RulesTable {
  columns: string[];
  rows: Row[];
  /** Its cells hold words, so it needs smaller type on a phone. */
  wordy?: boolean;
}

/** Joins fragments such as "dual" and "Works from any slot." into sentences. */
export function sentences(fragments: (string | false | undefined)[]): string {
  return fragments
    .flatMap((fragment) => (fragment ? fragment.trim() : []))
    .map((text) => capitalise(text) + (/[.!?"”]$/.test(text) ? '' : '.'))
    .join(' ');
}

export function zombiesText(id: string, count: number, catalog: Catalog): string {
  const type = catalog.zombies.get(id) ?? { name: id };
  return counted(count, type.name, zombiePlural(type));
}

/** Such as "2 in the deck, 1 in the starting pile". */
export function copiesText(count: Copies): string {
  const place = (pile: string): string => (pile === MAIN_PILE ? 'deck' : `${pile} pile`);
  return copiesByPile(count)
    .map(([pile, copies]) => `${copies} in the ${place(pile)}`)
    .join(', ');
}
