import type { Geometry, ZombicideScene, ZombicideToken } from '@shamble/engine';
import type { Deck } from '@shamble/schema';
import type { DesignedCard } from '../cards/face.ts';
import type { Language } from '../languages/language.ts';
import type { Names } from '../sentences/names.ts';
import type { Child } from '../svg/index.ts';
import type { Paint } from './draw/palette.ts';
import type { Face, Piece, PieceKind } from './scene.ts';

export interface GlyphLook extends Paint {
  readonly code: string;
  readonly dormant: boolean;
  readonly variant: string | undefined;
  readonly language: Language;
  /** Bold letters of at least a size, or nothing if legible ones would be wider than the room. */
  write(
    text: string,
    size: number,
    fill: string,
    place?: { x?: number; y?: number; room?: number },
  ): Child;
}

/** A piece around the origin. */
export type Glyph = (look: GlyphLook) => Child;

/** The character that stands for some kinds of piece in a terminal, and its meaning. */
export type Mark = readonly [kinds: readonly PieceKind[], mark: string, meaning: string];

/** How a feature's pieces and cards look. */
export interface Drawing {
  /** What the tiles themselves show. */
  printedOn?(geometry: Geometry, language: Language): Piece[];
  /** The look of a token that is the feature's own. */
  faceOf?(token: ZombicideToken, scene: ZombicideScene, language: Language): Face | undefined;
  readonly glyphs?: Partial<Record<PieceKind, Glyph>>;
  readonly marks?: readonly Mark[];
  /** The cards of a deck whose type is the feature's own. */
  cardsOf?(deck: Deck, names: Names): DesignedCard[] | undefined;
}
