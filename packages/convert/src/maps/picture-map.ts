// The two map editors both say only which picture lies where. This is what they have in common.
import type { Point } from '@shamble/render';

/** A tile's side, in pixels. */
export const TILE_PIXELS = 250;

export type Size = readonly [width: number, height: number];

export interface Picture {
  /** `PACK/CATEGORY/PIECE.EXT`. */
  readonly asset: string;
  readonly isTile: boolean;
  /** Clockwise, in degrees. */
  readonly angle: number;
  /** Where it is in a file that has lines. */
  readonly line?: number | undefined;
  /** Its x and y as a file without lines has them. */
  readonly place?: string;
  /** The files give a corner, so the centre depends on the picture's size. */
  centreFor(size: Size): Point;
}

/** A picture to write, whose size is known. */
export interface LaidPicture extends Pick<Picture, 'asset' | 'isTile' | 'angle'> {
  readonly centre: Point;
  readonly size: Size;
}

export interface Label extends Point {
  readonly text: string;
  readonly line?: number | undefined;
}

/** What a map says of its mission, all as free text. */
export interface MapTexts {
  readonly title?: string | undefined;
  readonly code?: string | undefined;
  readonly authors?: readonly string[] | undefined;
  readonly difficulty?: string | undefined;
  readonly survivors?: string | undefined;
  readonly duration?: string | undefined;
  readonly material?: string | undefined;
  readonly story?: string | undefined;
  readonly objectives?: readonly string[] | undefined;
  readonly rules?: readonly string[] | undefined;
}

export interface PictureMap<Item = Picture> {
  readonly pictures: readonly Item[];
  readonly labels: readonly Label[];
  readonly texts: MapTexts;
}

/** An installed pack has a folder for each piece, with a picture for each turn. */
export const withoutTurn = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^\/+|\/r_\w+\.png$/gi, '');

export const packOf = (asset: string): string => asset.split('/')[0]?.toLowerCase() ?? '';

export const pieceOf = (asset: string): string =>
  asset.replace(/.*\//, '').replace(/\.(png|jpe?g)$/i, '');

export const quarterTurns = (angle: number): number => ((Math.round(angle / 90) % 4) + 4) % 4;

export const turnedSize = ([width, height]: Size, angle: number): Size =>
  quarterTurns(angle) % 2 === 0 ? [width, height] : [height, width];
