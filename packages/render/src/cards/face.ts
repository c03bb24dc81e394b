import type { Copies, DangerLevel, Path, Provenance } from '@shamble/schema';
import type { Language } from '../languages/language.ts';
import type { Picture } from '../pictures/picture.ts';
import type { Emblem } from './emblems.ts';
import type { CardSize } from './sizes.ts';

export interface Rating {
  label: string;
  /** For a card on which the label does not fit. */
  short?: string;
  value: string;
}

/** Ratings that belong together, such as those of one attack. */
export interface RatingRow {
  title?: string | undefined;
  ratings: Rating[];
}

/** What a card shows, in terms that fit every game. */
export interface Design {
  name: string;
  type: string;
  /** A few letters beside the type, such as `4W 1D` or `2/2`. */
  corner?: string | undefined;
  ratings?: RatingRow[];
  levels?: { level: DangerLevel; text: string }[];
  /** Paragraphs of Markdown. */
  rules: string[];
  /** Its frame, as `#rrggbb`. */
  color: string;
  emblem: Emblem;
}

/** What the cards of one draw pile have in common, so that none can be told from behind. */
export interface CardBack {
  name: string;
  color: string;
  emblem: Emblem;
  /** That of the box's cards, so that ours can be shuffled in. */
  size: CardSize;
}

interface AnyCard {
  count: Copies;
  flavor?: string | undefined;
  picture?: string | undefined;
  provenance?: Provenance | undefined;
}

export interface DesignedCard {
  card: AnyCard;
  design: Design;
  back: CardBack;
}

export interface CardFace extends Design {
  /** Where the deck's file has it. */
  path: Path;
  piles: [pile: string, copies: number][];
  flavor: string | undefined;
  /** Invented by us, because the printed card is not known. */
  standIn: boolean;
  picture: Picture | undefined;
  deckTitle: string;
  language: Language;
  back: CardBack;
}

export function paragraphsOf(text: string | undefined): string[] {
  return (text ?? '').split('\n').filter((line) => line.trim() !== '');
}
