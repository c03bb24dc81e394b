import { type Child, element } from '../../svg/index.ts';
import type { Point } from '../coordinates.ts';
import type { Fixture } from '../scene.ts';
import { gap, signsOn } from './gap-glyphs.ts';
import { HAZARD, INK, STEEL, TOKEN_PAINTS, WHITE, WOOD } from './palette.ts';
import type { Pen } from './pen.ts';
import { colorTag, disc, line, movedTo, plate, shape } from './shapes.ts';

const DOOR_WIDTH = 40;
/** A colour's initial in larger type than this would hide the door. */
const LARGEST_TAG = 24;
const GLASS = '#8fd6ea';
const FILLS = { door: WOOD, mall: GLASS, 'mall-double': GLASS, prison: STEEL } as const;

const DETAILS: Readonly<Record<keyof typeof FILLS, string | undefined>> = {
  door: undefined,
  mall: 'M-14 3l5-6M9 3l5-6',
  'mall-double': 'M0-6V6M-20 0H20',
  prison: 'M-15-6V6M-10-6V6M-5-6V6M0-6V6M5-6V6M10-6V6M15-6V6',
};

function barricade({ kind, open }: Fixture, length: number): Child {
  const width = length - 6;
  if (kind === 'barricade-site') return plate(width, 11, WHITE, { 'stroke-dasharray': '4 3' });
  const stripes = Math.floor((width - 4) / 12);
  const d = Array.from(
    { length: stripes },
    (_, index) => `M${(index - stripes / 2) * 12} 5.5l6-11h6l-6 11z`,
  ).join('');
  return [
    plate(width, 11, open ? WHITE : HAZARD),
    shape(d, open ? 'none' : INK, { 'stroke-width': open ? 1 : 0 }),
  ];
}

function door({ color, open }: Fixture, kind: keyof typeof FILLS): Child {
  const detail = DETAILS[kind];
  const leaf = [
    plate(DOOR_WIDTH, 12, color ? TOKEN_PAINTS[color].fill : FILLS[kind]),
    detail !== undefined && line(detail, INK, 1.2),
  ];
  if (!open) return leaf;
  return [
    line('M20 0Q18-13 9-21', INK, 1, { 'stroke-dasharray': '2 2' }),
    element('g', { transform: 'translate(-20 0) rotate(-35) scale(.9 .6) translate(20 0)' }, leaf),
  ];
}

function padlock(): Child {
  return [
    disc(7, WHITE),
    line('M-2 0v-2a2 2 0 0 1 4 0v2', INK, 1.2),
    shape('M-3.5-1h7v5h-7z', INK, { stroke: 'none' }),
  ];
}

/** A door or a barricade around the origin. Its tags stay the right way up. */
export function fixtureGlyph(fixture: Fixture, length: number, pen: Pen): Child {
  const { kind, color, locked, side } = fixture;
  const isUpright = side === 'east' || side === 'west';
  const body =
    kind === 'barricade' || kind === 'barricade-site'
      ? barricade(fixture, length)
      : kind === 'gap'
        ? gap(fixture, length)
        : door(fixture, kind);
  const hasTag = color !== undefined && pen.least <= LARGEST_TAG;
  const apart = hasTag && locked ? 3.5 + Math.max(9.5, pen.least) * 0.38 : 0;
  const along = (by: number): Point => (isUpright ? { x: 0, y: by } : { x: by, y: 0 });
  return [
    pen.art.fixture(fixture) ??
      element('g', { transform: isUpright ? 'rotate(90)' : undefined }, body),
    signsOn(fixture),
    hasTag && colorTag(color, pen, along(-apart)),
    locked && movedTo(along(apart), padlock()),
  ];
}
