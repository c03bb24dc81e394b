import { element, type Markup, rounded, svgDocument } from '../svg/index.ts';
import type { Shape } from '../svg/shapes.ts';
import { FONT_FAMILY, widthOf } from '../type/measure.ts';
import type { CardBack, CardFace } from './face.ts';
import { type CardDrawing, drawBack, drawFace } from './layout.ts';
import { type CardFormat, type CardSize, cardSizes } from './sizes.ts';

/** Browsers set very small type coarsely, so the picture counts in tenths of a millimetre. */
const UNITS_PER_MM = 10;
const CORNER_RADIUS = 3;

export interface CardOptions {
  size?: CardSize | undefined;
}

export interface GridOptions extends CardOptions {
  columns: number;
  /** By default, as many as the cards need. */
  rows?: number;
  /** Millimetres between cards. Without a gap their corners are square, for programs to cut. */
  gap?: number;
}

export function cardSvg(face: CardFace, { size = 'poker' }: CardOptions = {}): string {
  const format = cardSizes[size];
  const card = cardMarkup(drawFace(face, format), format, CORNER_RADIUS * format.scale);
  return picture(format, face.name, [card]);
}

export function cardBackSvg(back: CardBack, { size = 'poker' }: CardOptions = {}): string {
  const format = cardSizes[size];
  return picture(format, back.name, [cardMarkup(drawBack(back, format), format, 0)]);
}

/** Many cards in one picture, from left to right and then down. */
export function cardGridSvg(faces: readonly CardFace[], options: GridOptions): string {
  const { size = 'poker', columns, rows = Math.ceil(faces.length / columns), gap = 0 } = options;
  const format = cardSizes[size];
  const [across, down] = [format.width + gap, format.height + gap];
  const cards = faces.map((face, index) => {
    const [x, y] = [(index % columns) * across, Math.floor(index / columns) * down];
    const card = cardMarkup(drawFace(face, format), format, gap && CORNER_RADIUS * format.scale);
    return element('g', { transform: `translate(${units(x)} ${units(y)})` }, card);
  });
  const whole = { width: columns * across - gap, height: rows * down - gap };
  return picture(whole, faces[0]?.deckTitle ?? '', cards);
}

function picture(size: { width: number; height: number }, name: string, cards: Markup[]): string {
  const attributes = {
    width: `${rounded(size.width)}mm`,
    height: `${rounded(size.height)}mm`,
    viewBox: `0 0 ${units(size.width)} ${units(size.height)}`,
    'font-family': `'${FONT_FAMILY}', system-ui, sans-serif`,
  };
  return svgDocument(attributes, element('title', {}, name), cards);
}

function cardMarkup({ color, shapes }: CardDrawing, format: CardFormat, radius: number): Markup {
  const { width, height } = format;
  const frame: Shape = { kind: 'rectangle', x: 0, y: 0, width, height, fill: color, radius };
  return element('g', {}, [frame, ...shapes].map(shapeMarkup));
}

function shapeMarkup(shape: Shape): Markup {
  const [x, y] = [units(shape.x), units(shape.y)];
  switch (shape.kind) {
    case 'rectangle': {
      const [width, height, rx] = [shape.width, shape.height, shape.radius ?? 0].map(units);
      return element('rect', { x, y, width, height, rx: rx || undefined, fill: shape.fill });
    }
    case 'outline':
      return element('path', {
        d: shape.path,
        transform: `translate(${x} ${y}) scale(${units(shape.scale)})`,
        fill: 'none',
        stroke: shape.stroke,
        'stroke-width': shape.weight,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      });
    case 'label': {
      const { text, style, size, fill } = shape;
      const attributes = {
        x,
        y,
        fill,
        'font-size': units(size),
        'font-weight': style === 'bold' ? 700 : undefined,
        'font-style': style === 'italic' ? style : undefined,
        // Keeps the line in its frame where another font stands in for ours.
        textLength: units(widthOf(text, style, size)),
        lengthAdjust: 'spacingAndGlyphs',
      };
      return element('text', attributes, text);
    }
  }
}

function units(millimetres: number): number {
  return rounded(millimetres * UNITS_PER_MM);
}
