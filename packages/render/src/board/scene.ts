import type { CellSide, Geometry, ZoneId } from '@shamble/engine';
import type { Color, Door, Path } from '@shamble/schema';
import type { Language } from '../languages/language.ts';

/** A feature adds its kinds of piece by augmenting this. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented.
export interface FeaturePieces {}

export type PieceKind = CommonPiece | keyof FeaturePieces;

export type CommonPiece =
  | 'start'
  | 'exit'
  | 'spawn'
  | 'objective'
  | 'car'
  | 'zombie'
  | 'survivor'
  | 'companion'
  | 'noise'
  | 'token'
  | 'cache'
  | 'switch'
  | 'rubble'
  | 'crate'
  | 'trapdoor'
  | 'tree'
  | 'manhole'
  | 'unplaced'
  | 'deaths';

export interface Look {
  /** Its line in the legend, and its tooltip. Things that look alike should share it. */
  readonly name: string;
  readonly color?: Color | undefined;
  /** Where the file defines it. It is written as `data-path`, joined by dots. */
  readonly path?: Path | undefined;
}

/** A token or a figure in a zone. */
export interface Piece extends Look {
  readonly kind: PieceKind;
  readonly zone: ZoneId;
  /** Up to three characters on its face, which tell it from others of its kind. */
  readonly code?: string | undefined;
  /** Which of its kind it is: a type of zombie, a kind of car. */
  readonly variant?: string | undefined;
  /** A badge for how many there are. One needs none; `varies` leaves the number to the name. */
  readonly count?: number | 'varies' | undefined;
  /** It is face down, asleep or switched off. */
  readonly dormant?: boolean | undefined;
}

/** A piece, wherever it lies. */
export type Face = Omit<Piece, 'zone'>;

/** A token on the side of a cell. */
export interface Fixture extends Look, CellSide {
  readonly kind: Door['kind'] | 'barricade' | 'barricade-site';
  /** An open door, or a barricade that is not complete. */
  readonly open: boolean;
  readonly locked?: boolean | undefined;
  /** It reaches along the whole side of its zone. */
  readonly wide?: boolean | undefined;
  /** Who and what gets through a door. */
  readonly terms?: Pick<Door, 'one-way' | 'only' | 'sight' | 'cars'> | undefined;
}

/** Words on the floor of a zone. */
export interface Label {
  readonly zone: ZoneId;
  readonly text: string;
  readonly path?: Path | undefined;
}

/** Something painted over zones. A route visits them in order. */
export interface Overlay {
  readonly kind: 'highlight' | 'night' | 'light' | 'heat' | 'problem' | 'route';
  readonly zones: readonly ZoneId[];
  /** From 0 to 1. By default, 1. */
  readonly strength?: number | undefined;
  /** Its line in the legend, if it needs one. */
  readonly name?: string | undefined;
}

export interface TileLook {
  /** The id of the set that has the face, by which its artwork is found. */
  readonly set: string | undefined;
  /** What to call its zones, by letter. */
  readonly rooms: Readonly<Record<string, string>>;
}

/** All that a picture of a board shows. Copy it with changes to show more. */
export interface BoardScene {
  readonly title: string;
  readonly language: Language;
  readonly geometry: Geometry;
  /** In the order of `Geometry.tiles`. */
  readonly tiles: readonly TileLook[];
  /** Says what is invented, if anything is. */
  readonly standIn?: string | undefined;
  readonly pieces: readonly Piece[];
  /** Doors come first, in the order of `Geometry.doors`. */
  readonly fixtures: readonly Fixture[];
  readonly labels: readonly Label[];
  readonly overlays: readonly Overlay[];
  /** The things at or around these paths get a ring. */
  readonly selected?: readonly Path[] | undefined;
  /** The things at or around these paths get a warning sign. */
  readonly problems?: readonly Path[] | undefined;
}
