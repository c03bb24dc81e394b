import { type Box, inset, type Label, rectangle, type Shape } from '../svg/shapes.ts';
import { type FontStyle, LEAST_POINTS, MM_PER_POINT, widthOf } from '../type/measure.ts';
import { runsOf } from '../type/runs.ts';
import { fitText, type Setting } from '../type/text-box.ts';
import type { CardFace } from './face.ts';
import { FADED_INK, INK, LEVEL_COLORS, tint } from './palette.ts';

// Millimetres on a poker card.
const GAP = 1;
const TILE_HEIGHT = 11;
const TITLE_HEIGHT = 3.9;
const LEVEL_WIDTH = 13;

interface Lettering extends Pick<Setting, 'align'> {
  points: number;
  fill: string;
  style: FontStyle;
}

/** The sizes to try, from one that is wanted down to the least. */
export function pointsFrom(wanted: number): Setting['points'] {
  return [Math.max(wanted, LEAST_POINTS), LEAST_POINTS];
}

/** A few words in the middle of a box. */
export function word(text: string, box: Box, lettering: Lettering): Label[] {
  const { points, fill, style, align = 'centre' } = lettering;
  const setting: Setting = { points: pointsFrom(points), align, place: 'middle' };
  return fitText([{ runs: [{ text, style }], fill }], box, setting).labels;
}

/** Rows of tiles along the bottom of the box, and the height that they take from it. */
export function ratingsPanel(
  { ratings: rows = [], color }: CardFace,
  box: Box,
  scale: number,
): { shapes: Shape[]; height: number } {
  const shapes: Shape[] = [];
  const gap = GAP * scale;
  const caption: Lettering = { points: LEAST_POINTS, fill: FADED_INK, style: 'regular' };
  let y = box.y + box.height;
  for (const { title, ratings } of rows.toReversed()) {
    const height = TILE_HEIGHT * scale;
    const width = (box.width + gap) / ratings.length - gap;
    y -= height;
    for (const [index, { label, short = label, value }] of ratings.entries()) {
      const tile = { x: box.x + index * (width + gap), y, width, height };
      const figure: Lettering = { points: 15 * scale, fill: INK, style: 'bold' };
      shapes.push(
        rectangle(tile, tint(color, 0.13), scale),
        ...word(value, { ...tile, y: y + 0.2 * scale, height: height * 0.62 }, figure),
        ...word(
          widthOf(label, 'regular', LEAST_POINTS * MM_PER_POINT) < width - 0.4 ? label : short,
          { ...tile, y: y + height * 0.58, height: height * 0.4 },
          caption,
        ),
      );
    }
    if (title) {
      y -= TITLE_HEIGHT * scale;
      const line = { ...box, y, height: TITLE_HEIGHT * scale };
      shapes.push(...word(title, line, { ...caption, style: 'bold', align: 'left' }));
    }
    y -= gap;
  }
  return { shapes, height: box.y + box.height - y };
}

/** A band for each danger level, the worst on top. */
export function levelsPanel(
  { levels = [], language }: CardFace,
  box: Box,
  scale: number,
): { shapes: Shape[]; fits: boolean } {
  const gap = GAP * scale;
  const height = (box.height + gap) / levels.length - gap;
  const bands = levels.toReversed().map(({ level, text }, index) => {
    const band = { ...box, y: box.y + index * (height + gap), height };
    const tab = { ...band, width: LEVEL_WIDTH * scale };
    const rest = { ...band, x: band.x + tab.width, width: band.width - tab.width };
    const { labels, fits } = fitText(
      [{ runs: runsOf(text, 'bold'), fill: INK }],
      inset(rest, 1.5 * scale, 0),
      { points: pointsFrom(12 * scale), place: 'middle' },
    );
    const shapes = [
      rectangle(band, tint(LEVEL_COLORS[level], 0.25), scale),
      rectangle(tab, LEVEL_COLORS[level], scale),
      ...word(language.say(`level.${level}`), tab, { points: 7 * scale, fill: INK, style: 'bold' }),
      ...labels,
    ];
    return { shapes, fits };
  });
  return { shapes: bands.flatMap(({ shapes }) => shapes), fits: bands.every(({ fits }) => fits) };
}
