import { MAIN_PILE } from '@shamble/schema';
import { EQUIPMENT_PILES } from '@shamble/schema/internal';
import { type Box, inset, rectangle, type Shape } from '../svg/shapes.ts';
import { LEAST_POINTS, MM_PER_POINT, widthOf } from '../type/measure.ts';
import { runsOf } from '../type/runs.ts';
import { fitText, type Paragraph } from '../type/text-box.ts';
import { emblemIn } from './emblems.ts';
import type { CardBack, CardFace } from './face.ts';
import { FADED_INK, INK, legibleOn, PAPER, tint } from './palette.ts';
import { levelsPanel, pointsFrom, ratingsPanel, word } from './panels.ts';
import type { CardFormat } from './sizes.ts';

export type CardPart = 'name' | 'type' | 'text';

export interface CardDrawing {
  /** The colour that runs to the edge, and on into any bleed. */
  color: string;
  shapes: Shape[];
  overflowing: CardPart[];
}

// Millimetres on a poker card.
const BORDER = 3;
const PADDING = 2;
const NAME_HEIGHT = 9;
const TYPE_HEIGHT = 6;
const FOOT_HEIGHT = 4;
const EMBLEM = { smallest: 11, largest: 30 };
const LEVELS_HEIGHT = 36;
/** Its least height, and its greatest as a share of its width. */
const PICTURE = { least: 16, tallest: 0.9 };

export function drawFace(face: CardFace, format: CardFormat): CardDrawing {
  const { scale } = format;
  const safe = inset({ x: 0, y: 0, width: format.width, height: format.height }, BORDER * scale);
  const [head, rest] = cut(safe, NAME_HEIGHT * scale);
  const [panel, foot] = cut(rest, rest.height - FOOT_HEIGHT * scale);
  const [strip, body] = cut(panel, TYPE_HEIGHT * scale);
  const name = fitText(
    [{ runs: runsOf(face.name, 'bold'), fill: legibleOn(face.color) }],
    { ...inset(head, scale, 0), height: head.height - 0.3 },
    { points: pointsFrom(14 * scale), place: 'middle' },
  );
  const type = drawStrip(face, inset(strip, PADDING * scale, 0), scale);
  const text = drawBody(face, inset(body, PADDING * scale), format);
  const band = tint(face.color, 0.2);
  const parts = [
    ['name', name],
    ['type', type],
    ['text', text],
  ] as const;
  return {
    color: face.color,
    shapes: [
      ...name.labels,
      rectangle(panel, PAPER, 1.5 * scale),
      rectangle(strip, band, 1.5 * scale),
      rectangle(cut(strip, strip.height / 2)[1], band),
      ...type.shapes,
      ...text.shapes,
      ...drawFoot(face, cut(inset(foot, scale, 0), 0.8 * scale)[1]),
    ],
    overflowing: parts.filter(([, { fits }]) => !fits).map(([part]) => part),
  };
}

export function drawBack({ name, color, emblem }: CardBack, format: CardFormat): CardDrawing {
  const { width, height, scale } = format;
  const ink = tint(color, 0.25);
  const [upper, lower] = cut(inset({ x: 0, y: 0, width, height }, 9 * scale), height * 0.52);
  const title = fitText([{ runs: runsOf(name.toUpperCase(), 'bold'), fill: ink }], lower, {
    points: pointsFrom(17 * scale),
    align: 'centre',
  });
  return {
    color,
    shapes: [emblemIn(upper, 34 * scale, emblem, ink), ...title.labels],
    overflowing: [],
  };
}

interface Drawn {
  shapes: Shape[];
  fits: boolean;
}

function drawStrip(face: CardFace, box: Box, scale: number): Drawn {
  const { corner = '' } = face;
  const cornerPoints = 10.5 * scale;
  const wanted = corner ? widthOf(corner, 'bold', cornerPoints * MM_PER_POINT) + scale : 0;
  const width = Math.min(wanted, box.width / 2);
  const left = fitText(
    [{ runs: runsOf(face.type, 'bold'), fill: INK }],
    { ...box, width: box.width - width },
    { points: pointsFrom(8.5 * scale), place: 'middle' },
  );
  const right = fitText(
    [{ runs: [{ text: corner, style: 'bold' }], fill: INK }],
    { ...box, x: box.x + box.width - width, width },
    { points: pointsFrom(cornerPoints), place: 'middle', align: 'right' },
  );
  return { shapes: [...left.labels, ...right.labels], fits: left.fits && right.fits };
}

/** From the top: the emblem if there is room, the levels, the rules, and the ratings. */
function drawBody(face: CardFace, box: Box, { scale, points }: CardFormat): Drawn {
  const ratings = ratingsPanel(face, box, scale);
  const paragraphs: Paragraph[] = [
    ...(face.flavor ? [{ runs: runsOf(face.flavor, 'italic'), fill: FADED_INK }] : []),
    ...face.rules.map((rule) => ({ runs: runsOf(rule), fill: INK })),
  ];
  const [whole] = cut(box, box.height - ratings.height);
  const gap = paragraphs.length > 0 ? 2 * scale : 0;
  const levelsHeight = face.levels ? LEVELS_HEIGHT * scale + gap : 0;
  const spareIn = (room: Box): number =>
    room.height - gap - fitText(paragraphs, room, { points }).height;
  const { picture } = face;
  const wanted = picture ? spareIn(whole) - levelsHeight : 0;
  const pictureHeight = picture
    ? Math.min(Math.max(wanted, PICTURE.least * scale), whole.width * PICTURE.tallest)
    : 0;
  const [frame] = cut(whole, pictureHeight);
  const room = picture ? cut(whole, pictureHeight + scale)[1] : whole;
  const textRoom = cut(room, Math.min(levelsHeight, room.height * 0.7))[1];
  const { height, fits } = fitText(paragraphs, textRoom, { points });

  const spare = room.height - height - gap;
  const side = Math.min(spare - 3 * scale, EMBLEM.largest * scale);
  const hasEmblem = !face.levels && !picture && side >= EMBLEM.smallest * scale;
  const isAlone = paragraphs.length === 0;
  const emblemHeight = isAlone ? spare : Math.min(spare, side + 10 * scale);
  const [above] = cut(room, face.levels ? spare : hasEmblem ? emblemHeight : -gap);
  const textBox = { ...textRoom, y: above.y + above.height + gap };
  const levels = levelsPanel(face, above, scale);
  return {
    shapes: [
      ...(picture ? [{ ...frame, kind: 'picture', picture } as const] : []),
      ...(hasEmblem ? [emblemIn(above, side, face.emblem, tint(face.color, 0.55))] : []),
      ...levels.shapes,
      ...fitText(paragraphs, textBox, { points }).labels,
      ...ratings.shapes,
    ],
    fits: fits && levels.fits,
  };
}

/** A card of one special pile names it, so that it can be sorted out again after a game. */
function pileOf({ piles, language }: CardFace): string | undefined {
  const [only, ...others] = piles.map(([pile]) => pile);
  if (only === undefined || only === MAIN_PILE || others.length > 0) return undefined;
  const known = EQUIPMENT_PILES.find((pile) => pile === only);
  return known && known !== MAIN_PILE
    ? language.say(`card.pile.${known}`)
    : only.replaceAll('-', ' ');
}

function drawFoot(face: CardFace, box: Box): Shape[] {
  const lettering = { points: LEAST_POINTS, fill: legibleOn(face.color) };
  const mark = face.standIn ? face.language.say('stand-in').toUpperCase() : '';
  const markWidth = mark ? widthOf(mark, 'bold', LEAST_POINTS * MM_PER_POINT) + 1 : 0;
  const title = [pileOf(face), face.deckTitle].filter(Boolean).join(' · ');
  return [
    ...word(
      title,
      { ...box, width: box.width - markWidth },
      { ...lettering, style: 'regular', align: 'left' },
    ),
    ...word(mark, box, { ...lettering, style: 'bold', align: 'right' }),
  ];
}

function cut(box: Box, height: number): [top: Box, rest: Box] {
  return [
    { ...box, height },
    { ...box, y: box.y + height, height: box.height - height },
  ];
}
