import type { Box, Outline } from '../svg/shapes.ts';

const GRID = 24;

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Line drawings on a square grid. */
const EMBLEMS = {
  axe: 'M4 21L16 6M12 4.5L15 2.5L17.5 6.5L22 8C22 11.5 19.5 14 16.5 14.5L15.5 10Z',
  sights: `${circle(12, 12, 7.5)}${circle(12, 12, 0.6)}M12 2V8M12 16V22M2 12H8M16 12H22`,
  bag: 'M5 10C5 7.5 7 6 9 6H15C17 6 19 7.5 19 10V21H5ZM9.5 6V3H14.5V6M8.5 21V14H15.5V21M8.5 17H15.5M9.5 10H14.5',
  skull: `M7.5 21V17C5 15.5 4 13.5 4 11C4 6 7.5 3 12 3C16.5 3 20 6 20 11C20 13.5 19 15.5 16.5 17V21ZM10.5 21V18.5M13.5 21V18.5M12 14.5V15.5${circle(8.8, 11.5, 1.7)}${circle(15.2, 11.5, 1.7)}`,
  bolt: 'M14 2L5 13.5H11L9.5 22L19 10H13Z',
  flag: 'M6 22V3M6 4H19.5L16 8.5L19.5 13H6',
  person: `${circle(12, 7.5, 4)}M4 21C4 16.5 7.5 14.5 12 14.5C16.5 14.5 20 16.5 20 21Z`,
  shield: 'M12 2.5L20 5.5V11C20 16 17 19.5 12 21.5C7 19.5 4 16 4 11V5.5ZM12 6.5V17.5',
  bullets:
    'M5 21V9C5 6 6 4 7.5 3C9 4 10 6 10 9V21ZM5 10H10M5 18H10M14 21V9C14 6 15 4 16.5 3C18 4 19 6 19 9V21ZM14 10H19M14 18H19',
  arch: 'M3.5 21V11.5C3.5 6.5 7 3 12 3C17 3 20.5 6.5 20.5 11.5V21ZM8 21V12C8 9.5 9.5 7.5 12 7.5C14.5 7.5 16 9.5 16 12V21M12 3V7.5M3.5 14H8M16 14H20.5M6 5.5L9 8.8M18 5.5L15 8.8',
  gem: 'M7 4H17L21.5 9.5L12 21L2.5 9.5ZM2.5 9.5H21.5M10 4L8 9.5L12 21L16 9.5L14 4',
};

export type Emblem = keyof typeof EMBLEMS;

/** The emblem in the middle of a box, as wide as `side`. */
export function emblemIn(box: Box, side: number, emblem: Emblem, stroke: string): Outline {
  const x = box.x + (box.width - side) / 2;
  const y = box.y + (box.height - side) / 2;
  return { kind: 'outline', path: EMBLEMS[emblem], x, y, scale: side / GRID, stroke, weight: 1.1 };
}
