import { features } from '../../features/index.ts';
import type { Child } from '../../svg/index.ts';
import type { Glyph } from '../drawing.ts';
import type { CommonPiece, Face, PieceKind } from '../scene.ts';
import { HAZARD, INK, type Paint, SOFT_INK, STEEL, TOKEN_PAINTS, WHITE, WOOD } from './palette.ts';
import { colorTag, DASHED, disc, lettering, line, movedTo, plate, shape } from './shapes.ts';

/** The side of the square around the origin in which a piece is drawn. */
export const GLYPH_SIZE = 44;

const ROUND = { 'stroke-linecap': 'round' };
const PLAIN: Paint = { fill: SOFT_INK, ink: WHITE };

function codeOn(code: string, fill: string, y = 0): Child {
  return lettering(code, code.length > 2 ? 11 : 14, fill, y);
}

const GLYPHS: Readonly<Record<CommonPiece, Glyph>> = {
  start: () => [
    plate(40, 34, '#12626e'),
    disc(3.5, WHITE, { cy: -9, stroke: 'none' }),
    shape('M-7 2a7 6.5 0 0 1 14 0z', WHITE, { stroke: 'none' }),
    lettering('START', 9.5, WHITE, 9.5),
  ],
  exit: () => [
    shape('M-20-13H9L21 0 9 13H-20z', '#1b7f43'),
    lettering('EXIT', 12, WHITE, 0, { x: -2 }),
  ],
  spawn: ({ fill, ink, code, dormant }) => [
    shape('M0-20 20 0 0 20-20 0z', fill),
    dormant ? disc(10, WHITE, DASHED) : line('M0-15.5 15.5 0 0 15.5-15.5 0z', ink, 1),
    codeOn(code, dormant ? INK : ink),
  ],
  objective: ({ fill, ink, code, dormant }) => [
    plate(30, 30, fill),
    dormant
      ? lettering(code || '?', code.length > 1 ? 17 : 22, ink)
      : line('M-7-7 7 7M7-7-7 7', ink, 5, ROUND),
  ],
  car: ({ code, dormant }) => [
    line('M-14-12h8M6-12h8M-14 12h8M6 12h8', INK, 4),
    plate(41, 23, code === 'POL' ? '#bcd8f7' : '#f3b9d6', { rx: 8, ...(dormant && DASHED) }),
    shape('M11-8q6 8 0 16z', INK),
    lettering(code, 11, INK, 0, { x: -4 }),
  ],
  zombie: ({ code }) => [shape('M-9-16H9L18 0 9 16H-9L-18 0z', '#a5c93f'), codeOn(code, INK)],
  survivor: ({ code, dormant }) => [
    disc(16, '#12626e', dormant ? DASHED : {}),
    disc(13.5, 'none', { stroke: WHITE, 'stroke-width': 1 }),
    codeOn(code, WHITE),
  ],
  companion: ({ code }) => [
    disc(16, WHITE),
    disc(13, 'none', { stroke: '#12626e', 'stroke-width': 2.5 }),
    codeOn(code, INK),
  ],
  noise: () => [
    disc(15, HAZARD),
    shape('M-9-3h4l5-4V7l-5-4h-4z', INK),
    line('M3.5-4q3 4 0 8M7-7q5.5 7 0 14', INK, 1.6, ROUND),
  ],
  token: ({ code }) => [shape('M0-18 18-5 11 16H-11L-18-5z', '#f5a65b'), codeOn(code, INK, 1)],
  cache: ({ code }) => [
    plate(25, 32, STEEL, { transform: 'rotate(-14)' }),
    plate(25, 32, WHITE),
    codeOn(code, INK),
  ],
  switch: ({ fill, ink, dormant }) => [
    plate(34, 20, fill, { rx: 10 }),
    disc(6, ink, { cx: dormant ? -7 : 7, stroke: 'none' }),
  ],
  rubble: () => [
    shape('M-9-2-5-15 8-13 12 0 2 8z', '#b9b2a6'),
    shape('M-19 13-16 0-4-2 2 13z', '#8f887c'),
    shape('M0 13 4 1 15 0 19 13z', '#a39c90'),
  ],
  crate: () => [
    plate(34, 26, WOOD),
    shape('M0-10 3-3 10-3 4.5 2 6.5 9 0 5-6.5 9-4.5 2-10-3-3-3z', HAZARD, { 'stroke-width': 1 }),
  ],
  trapdoor: ({ code }) => [plate(30, 30, WOOD), plate(21, 21, INK), codeOn(code, WHITE)],
  tree: () => [
    line('M0 6v12', INK, 5),
    shape('M-9 9a8 8 0 0 1-2-15 11 11 0 0 1 22 0 8 8 0 0 1-2 15z', '#4e9a51'),
  ],
  unplaced: () => [plate(30, 30, WHITE, DASHED), line('M-9 9 9-9', SOFT_INK, 2, ROUND)],
  manhole: () => [
    disc(10, '#9aa0a8', { stroke: SOFT_INK }),
    line('M-5-4H5M-7 0H7M-5 4H5', SOFT_INK, 1.5),
  ],
  deaths: () => [shape('M-13 16V-4a13 13 0 0 1 26 0V16z', INK), line('M0-9V9M-6-3H6', WHITE, 3)],
};

function countBadge(count: number | 'varies'): Child {
  const text = count === 'varies' ? '×n' : `×${count}`;
  const width = 5 + text.length * 6;
  return movedTo(
    { x: GLYPH_SIZE / 2 - width / 2 - 1, y: 14.5 },
    plate(width, 13, WHITE, { rx: 6.5, 'stroke-width': 1 }),
    lettering(text, 10, INK),
  );
}

function glyphOf(kind: PieceKind): Glyph | undefined {
  const tables: (Partial<Record<PieceKind, Glyph>> | undefined)[] = [
    GLYPHS,
    ...features.map(({ drawing }) => drawing?.glyphs),
  ];
  return tables.find((table) => table?.[kind])?.[kind];
}

export function pieceGlyph({ kind, color, code = '', count = 1, dormant = false }: Face): Child {
  return [
    glyphOf(kind)?.({ ...(color ? TOKEN_PAINTS[color] : PLAIN), code, dormant }),
    color && movedTo({ x: 14, y: -14 }, colorTag(color)),
    count !== 1 && countBadge(count),
  ];
}
