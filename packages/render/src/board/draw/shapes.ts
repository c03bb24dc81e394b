import type { Color } from '@shamble/schema';
import { type Attributes, type Child, element, type Markup, rounded } from '../../svg/index.ts';
import type { Point, Segment } from '../coordinates.ts';
import { INK, TOKEN_PAINTS } from './palette.ts';
import type { Pen } from './pen.ts';

const OUTLINE = { stroke: INK, 'stroke-width': 1.5 } as const;
export const DASHED = { 'stroke-dasharray': '4 2.5' } as const;

export function shape(d: string, fill: string, more: Attributes = {}): Markup {
  return element('path', { d, fill, ...OUTLINE, ...more });
}

export function line(d: string, stroke: string, width: number, more: Attributes = {}): Markup {
  return element('path', { d, fill: 'none', stroke, 'stroke-width': width, ...more });
}

export function disc(r: number, fill: string, more: Attributes = {}): Markup {
  return element('circle', { r, fill, ...OUTLINE, ...more });
}

/** A rounded rectangle around the origin. */
export function plate(width: number, height: number, fill: string, more: Attributes = {}): Markup {
  return element('rect', {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: 3,
    fill,
    ...OUTLINE,
    ...more,
  });
}

/** Bold text whose middle is `y` below the origin. */
export function lettering(
  text: string,
  size: number,
  fill: string,
  y = 0,
  more: Attributes = {},
): Markup {
  return element(
    'text',
    {
      y: y + size * 0.35,
      'font-size': size,
      'font-weight': 700,
      'text-anchor': 'middle',
      fill,
      ...more,
    },
    text,
  );
}

export function movedTo({ x, y }: Point, ...children: Child[]): Markup {
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, children);
}

export function pathOf(segments: readonly Segment[]): string {
  return segments.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('');
}

/** A colour's initial, for those who cannot see the colour. */
export function colorTag(color: Color, { language, least }: Pen, at: Point): Child {
  const { fill, ink } = TOKEN_PAINTS[color];
  const size = Math.max(9.5, least);
  return movedTo(
    at,
    disc(size * 0.68, fill),
    lettering(language.say(`legend.tag.${color}`), size, ink),
  );
}
