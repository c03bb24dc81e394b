import { type Box, rectangle, type Shape } from '../svg/shapes.ts';
import type { PageSize } from './paper.ts';

/** What few printers can reach. */
const MARGIN = 5;
const MARK = { length: 4, gap: 0.8, weight: 0.15 };

/** How cards lie on a page. */
export interface Imposition {
  page: PageSize;
  bleed: number;
  /** Where each card is cut, from left to right and then down. */
  places: Box[];
}

/** Centres as many cards as fit, on a page that is turned if so many copies then need fewer. */
export function impose(paper: PageSize, card: PageSize, bleed: number, copies = 1000): Imposition {
  const upright = fill(paper, card, bleed);
  const turned = fill({ width: paper.height, height: paper.width }, card, bleed);
  const pagesOf = ({ places }: Imposition): number => Math.ceil(copies / places.length);
  return pagesOf(turned) < pagesOf(upright) ? turned : upright;
}

function fill(page: PageSize, card: PageSize, bleed: number): Imposition {
  const starts = (side: keyof PageSize): number[] => {
    const step = card[side] + 2 * bleed;
    const length = Math.ceil((page[side] - 2 * MARGIN) / step) - 1;
    const first = (page[side] - length * step) / 2 + bleed;
    return Array.from({ length }, (_, index) => first + index * step);
  };
  const { width, height } = card;
  const places = starts('height').flatMap((y) =>
    starts('width').map((x) => ({ x, y, width, height })),
  );
  return { page, bleed, places };
}

/** Where a card's back lies once the page is turned over like a book's. */
export function behind(place: Box, { page }: Imposition): Box {
  return { ...place, x: page.width - place.x - place.width };
}

/** Short lines in the margins, in line with every cut. */
export function cutMarks({ places, bleed }: Imposition): Shape[] {
  const edges = (start: 'x' | 'y', size: keyof PageSize): number[] => {
    const all = places.flatMap((place) => [place[start], place[start] + place[size]]);
    return [...new Set(all.map((edge) => Number(edge.toFixed(3))))];
  };
  const [across, down] = [edges('x', 'width'), edges('y', 'height')];
  const { length, gap, weight } = MARK;
  const margins = (cuts: number[]): number[] => [
    Math.min(...cuts) - bleed - gap - length,
    Math.max(...cuts) + bleed + gap,
  ];
  return [
    ...across.flatMap((x) =>
      margins(down).map((y) => ({ x: x - weight / 2, y, width: weight, height: length })),
    ),
    ...down.flatMap((y) =>
      margins(across).map((x) => ({ x, y: y - weight / 2, width: length, height: weight })),
    ),
  ].map((box) => rectangle(box, '#000000'));
}
