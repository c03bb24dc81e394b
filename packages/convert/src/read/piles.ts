import { MAIN_PILE } from '@shamble/schema';
import { idFrom, slug } from '@shamble/schema/internal';

export const SIDEBOARD = 'sideboard';
export const TOKENS_IN_LIBRARY =
  "the tokens were put in the main pile, which is the Horde's library";

const SPELLINGS: Record<string, string> = {
  [MAIN_PILE]: 'main deck mainboard main-board maindeck main-deck library decklist deck-list',
  [SIDEBOARD]: 'sideboard side-board side sb',
  commander: 'commander commanders cmdr',
  companion: 'companion',
  maybeboard: 'maybeboard maybe-board maybe considering',
  avatar: 'avatar',
  planes: 'planes',
  schemes: 'schemes',
  conspiracy: 'conspiracy',
  attractions: 'attractions',
  stickers: 'stickers',
};

const PILES = new Map(
  Object.entries(SPELLINGS).flatMap(([pile, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, pile] as const),
  ),
);

/** The pile that deck builders mean by a word, such as "Mainboard". */
export function knownPile(word: string): string | undefined {
  return PILES.get(slug(word));
}

/** The pile of a name that is certainly meant as one. */
export function pileNamed(name: string): string {
  return knownPile(name) ?? idFrom(name) ?? MAIN_PILE;
}

/** Reads "Pile: starting", which our own exports write above the cards of a pile. */
export function parsePileHeading(heading: string): string | undefined {
  return /^Pile: ([A-Za-z0-9][\w-]{0,79})$/.exec(heading.trim())?.[1];
}

export function makePileHeading(pile: string): string {
  return `Pile: ${pile}`;
}
