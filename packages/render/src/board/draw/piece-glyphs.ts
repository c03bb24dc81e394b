import { features } from '../../features/index.ts';
import { type Child, element, rounded } from '../../svg/index.ts';
import type { Glyph, GlyphLook } from '../drawing.ts';
import type { CommonPiece, Face, PieceKind } from '../scene.ts';
import { textWidth } from '../text-lines.ts';
import {
  ALARM,
  HAZARD,
  INK,
  type Paint,
  SOFT_INK,
  STEEL,
  TOKEN_PAINTS,
  WHITE,
  WOOD,
} from './palette.ts';
import type { Pen } from './pen.ts';
import { colorTag, DASHED, disc, lettering, line, plate, shape } from './shapes.ts';

/** The side of the square around the origin in which a piece is drawn. */
export const GLYPH_SIZE = 44;

/** Where type must be larger than this, it would hide the piece, which then goes without. */
const LARGEST_TYPE = 26;
const ROUND = { 'stroke-linecap': 'round' };
const PLAIN: Paint = { fill: SOFT_INK, ink: WHITE };

function codeOn({ code, write }: GlyphLook, fill: string, y = 0): Child {
  return write(code, code.length > 2 ? 11 : 14, fill, { y });
}

const GLYPHS: Readonly<Record<CommonPiece, Glyph>> = {
  start({ write, language }) {
    const word = write(language.say('legend.start-mark'), 9.5, WHITE, { y: 9.5, room: 42 });
    const person = [
      disc(3.5, WHITE, { cy: -9, stroke: 'none' }),
      shape('M-7 2a7 6.5 0 0 1 14 0z', WHITE, { stroke: 'none' }),
    ];
    return [
      plate(42, 34, '#12626e'),
      word ? [person, word] : element('g', { transform: 'scale(1.7) translate(0 5)' }, person),
    ];
  },
  exit: ({ write, language }) => [
    shape('M-21-13H10L22 0 10 13H-21z', '#1b7f43'),
    write(language.say('legend.exit-mark'), 10.5, WHITE, { x: -2, room: 40 }) ??
      line('M-14 0H10M3-7l7 7-7 7', WHITE, 3.5, ROUND),
  ],
  spawn: (look) => [
    shape('M0-20 20 0 0 20-20 0z', look.fill),
    look.dormant ? disc(10, WHITE, DASHED) : line('M0-15.5 15.5 0 0 15.5-15.5 0z', look.ink, 1),
    codeOn(look, look.dormant ? INK : look.ink),
  ],
  objective: ({ fill, ink, code, dormant, write }) => [
    plate(30, 30, fill),
    dormant
      ? write(code || '?', code.length > 1 ? 17 : 22, ink)
      : line('M-7-7 7 7M7-7-7 7', ink, 5, ROUND),
  ],
  car: ({ code, dormant, variant, write }) => [
    line('M-14-12h8M6-12h8M-14 12h8M6 12h8', INK, 4),
    plate(41, 23, variant === 'police' ? '#bcd8f7' : '#f3b9d6', { rx: 8, ...(dormant && DASHED) }),
    shape('M13-8q6 8 0 16z', INK),
    write(code, 11, INK, { x: -3.5 }),
  ],
  zombie: (look) => [shape('M-9-16H9L18 0 9 16H-9L-18 0z', '#a5c93f'), codeOn(look, INK)],
  survivor: (look) => [
    disc(16, '#12626e', look.dormant ? DASHED : {}),
    disc(13.5, 'none', { stroke: WHITE, 'stroke-width': 1 }),
    codeOn(look, WHITE),
  ],
  companion: (look) => [
    disc(16, WHITE),
    disc(13, 'none', { stroke: '#12626e', 'stroke-width': 2.5 }),
    codeOn(look, INK),
  ],
  noise: () => [
    disc(15, HAZARD),
    shape('M-9-3h4l5-4V7l-5-4h-4z', INK),
    line('M3.5-4q3 4 0 8M7-7q5.5 7 0 14', INK, 1.6, ROUND),
  ],
  token: (look) => [
    look.variant === 'blocking'
      ? shape('M-7-17H7L17-7V7L7 17H-7L-17 7V-7z', '#f5a65b', {
          stroke: ALARM,
          'stroke-width': 3.5,
        })
      : shape('M0-18 18-5 11 16H-11L-18-5z', '#f5a65b'),
    codeOn(look, INK, 1),
  ],
  cache: (look) => [
    plate(25, 32, STEEL, { transform: 'rotate(-14)' }),
    plate(25, 32, WHITE),
    codeOn(look, INK),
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
  trapdoor: (look) => [plate(30, 30, WOOD), plate(21, 21, INK), codeOn(look, WHITE)],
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

function glyphOf(kind: PieceKind): Glyph | undefined {
  const tables: (Partial<Record<PieceKind, Glyph>> | undefined)[] = [
    GLYPHS,
    ...features.map(({ drawing }) => drawing?.glyphs),
  ];
  return tables.find((table) => table?.[kind])?.[kind];
}

/** A few letters on white, in a lower corner. */
function badge(text: string, corner: -1 | 1, { least }: Pen): Child {
  const size = Math.max(10, least);
  const width = textWidth(text, size) + 3;
  const x = corner * Math.max(GLYPH_SIZE / 2 - width / 2, 9);
  return element(
    'g',
    { transform: `translate(${rounded(x)} ${rounded(9.5 + size / 2)})` },
    plate(width, size + 2, WHITE, { rx: size / 2, 'stroke-width': 1 }),
    lettering(text, size, INK),
  );
}

export function pieceGlyph(face: Face, pen: Pen): Child {
  const { kind, color, code = '', count = 1, dormant = false, variant } = face;
  const { language, least } = pen;
  const isLettered = least <= LARGEST_TYPE;
  const write: GlyphLook['write'] = (text, wanted, fill, { x, y = 0, room = GLYPH_SIZE } = {}) => {
    const size = Math.max(wanted, least);
    return isLettered && textWidth(text, size) <= room
      ? lettering(text, size, fill, y, { x })
      : undefined;
  };
  const picture = pen.art.piece(face, GLYPH_SIZE);
  const paint = color ? TOKEN_PAINTS[color] : PLAIN;
  const needsCode = picture && code !== '' && kind !== 'car';
  const away = 10.5 + Math.max(9.5, least) * 0.37;
  return [
    picture ?? glyphOf(kind)?.({ ...paint, code, dormant, variant, language, write }),
    isLettered && [
      needsCode && badge(dormant && kind === 'spawn' ? `(${code})` : code, -1, pen),
      color && colorTag(color, pen, { x: away + 1, y: -Math.min(away, 15) }),
      count !== 1 && badge(count === 'varies' ? '×n' : `×${count}`, 1, pen),
    ],
  ];
}
