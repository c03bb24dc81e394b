import { type Box, moved, rectangle, type Shape } from '../svg/shapes.ts';
import { paperSvg, shapeMarkup } from '../svg/shapes-markup.ts';
import type { CardBack, CardFace } from './face.ts';
import { type CardDrawing, drawBack, drawFace } from './layout.ts';
import { type CardFormat, type CardSize, cardSizes } from './sizes.ts';

const CORNER_RADIUS = 3;

export interface CardOptions {
  /** By default, that of the game's own cards. */
  size?: CardSize | undefined;
}

export interface GridOptions extends CardOptions {
  columns: number;
  /** By default, as many as the cards need. */
  rows?: number;
  /** Millimetres between cards. Without a gap their corners are square, for programs to cut. */
  gap?: number;
}

function framed(
  { color, shapes }: CardDrawing,
  { width, height, scale }: CardFormat,
  isRound: boolean,
): Shape[] {
  return [
    rectangle({ x: 0, y: 0, width, height }, color, isRound ? CORNER_RADIUS * scale : 0),
    ...shapes,
  ];
}

function picture(
  { y = 0, width, height }: Pick<Box, 'width' | 'height'> & { y?: number },
  name: string,
  shapes: Shape[],
): string {
  return paperSvg({ x: 0, y, width, height }, name, shapes.map(shapeMarkup));
}

export function cardSvg(face: CardFace, { size = face.back.size }: CardOptions = {}): string {
  const format = cardSizes[size];
  return picture(format, face.name, framed(drawFace(face, format), format, true));
}

export function cardBackSvg(back: CardBack, { size = back.size }: CardOptions = {}): string {
  const format = cardSizes[size];
  return picture(format, back.name, framed(drawBack(back, format), format, false));
}

function gridOf(
  faces: readonly CardFace[],
  options: GridOptions,
): { view: Box; rows: Shape[][]; down: number } {
  const { columns, rows = Math.ceil(faces.length / columns), gap = 0 } = options;
  const format = cardSizes[options.size ?? faces[0]?.back.size ?? 'poker'];
  const [across, down] = [format.width + gap, format.height + gap];
  const rowOf = (row: number): Shape[] =>
    faces.slice(row * columns, (row + 1) * columns).map((face, column) =>
      moved(framed(drawFace(face, format), format, gap > 0), {
        x: column * across,
        y: row * down,
      }),
    );
  return {
    view: { x: 0, y: 0, width: columns * across - gap, height: rows * down - gap },
    rows: Array.from({ length: rows }, (_, row) => rowOf(row)),
    down,
  };
}

/** Many cards in one picture, from left to right and then down. */
export function cardGridSvg(faces: readonly CardFace[], options: GridOptions): string {
  const { view, rows } = gridOf(faces, options);
  return picture(view, faces[0]?.deckTitle ?? '', rows.flat());
}

/** The same picture in strips, one for each row, which take little memory to turn into pixels. */
export function cardRowSvgs(faces: readonly CardFace[], options: GridOptions): string[] {
  const { view, rows, down } = gridOf(faces, options);
  return rows.map((cards, row) =>
    picture(
      { ...view, y: row * down, height: Math.min(down, view.height - row * down) },
      '',
      cards,
    ),
  );
}
