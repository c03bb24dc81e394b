import { type Child, element } from '../../svg/index.ts';
import type { Fixture } from '../scene.ts';
import { ALARM, HAZARD, INK, STEEL, TOKEN_PAINTS, WHITE } from './palette.ts';
import { DASHED, disc, line, movedTo, plate, shape } from './shapes.ts';

const BRICK = '#c98f6b';
const PANE = '#d6f1f8';
const SMOKE = '#b8bcc4';
const ZOMBIE = '#7fb069';
const IN_A_WALL = 40;
const TURN_TO_FACE = { south: 0, west: 90, north: 180, east: 270 } as const;

function repeated(
  width: number,
  apart: number,
  mark: (x: number, index: number) => string,
): string {
  const count = Math.floor(width / apart);
  return Array.from({ length: count }, (_, index) =>
    mark((index - (count - 1) / 2) * apart, index),
  ).join('');
}

/** Bricks while it is closed, or bars if it can be seen through; and only an outline while it is open. */
export function gap({ open, color, wide, terms }: Fixture, length: number): Child {
  const width = wide ? length - 6 : IN_A_WALL;
  const paint = color && TOKEN_PAINTS[color].fill;
  if (open) return plate(width, 9, paint ?? WHITE, { ...DASHED, 'fill-opacity': 0.6 });
  if (terms?.sight === 'clear')
    return [
      plate(width, 10, paint ?? PANE),
      line(
        repeated(width, 6, (x) => `M${x}-5V5`),
        INK,
        1.2,
      ),
    ];
  const joints = repeated(width, 6, (x, index) => `M${x} 0v${index % 2 === 0 ? -6 : 6}`);
  return [plate(width, 12, paint ?? BRICK), line(`M${-width / 2} 0h${width}${joints}`, INK, 0.8)];
}

const SIGNS = {
  survivors: [
    disc(6.5, WHITE),
    disc(1.7, INK, { cy: -2.2, stroke: 'none' }),
    shape('M-3 4a3 3.6 0 0 1 6 0z', INK, { stroke: 'none' }),
  ],
  zombies: [disc(6.5, ZOMBIE), line('M-2.6-3h5l-5 6h5.2', INK, 1.5)],
  blocked: [disc(6.5, SMOKE), line('M-4.5 0q4.5-5 9 0q-4.5 5-9 0M-4 4l8-8', INK, 1.1)],
  clear: [
    disc(6.5, WHITE),
    line('M-4.5 0q4.5-5 9 0q-4.5 5-9 0', INK, 1.1),
    disc(1.3, INK, { stroke: 'none' }),
  ],
  pass: carSign(WHITE),
  ram: carSign(HAZARD),
  stop: [carSign(STEEL), line('M-4.5 4.5l9-9', ALARM, 1.8)],
} as const satisfies Record<string, Child>;

function carSign(fill: string): Child {
  return [disc(6.5, fill), shape('M-4.5 2.5v-3h1.5l1-2.5h4l1 2.5h1.5v3z', INK, { stroke: 'none' })];
}

/** An arrow and small signs for who and what gets through. They lie just before the door, in the zone of its cell. */
export function signsOn({ terms = {}, side }: Fixture): Child {
  const turn = TURN_TO_FACE[side];
  const arrow = terms['one-way'] && shape('M-2.5-7h5v7h4.5l-7 8-7-8h4.5z', WHITE);
  const signs = [terms.only, terms.sight, terms.cars].flatMap((term) =>
    term ? [SIGNS[term]] : [],
  );
  const marks = [
    ...(arrow ? [arrow] : []),
    ...signs.map((sign) => element('g', { transform: `rotate(${-turn})` }, sign)),
  ];
  return (
    marks.length > 0 &&
    element(
      'g',
      { transform: `rotate(${turn})` },
      marks.map((mark, index) =>
        movedTo({ x: (index - (marks.length - 1) / 2) * 14, y: -10 }, mark),
      ),
    )
  );
}
