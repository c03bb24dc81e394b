import type { Child } from '../svg/index.ts';
import { shapeMarkup, UNITS_PER_MM } from '../svg/shapes-markup.ts';
import { MM_PER_POINT } from '../type/measure.ts';
import type { Page } from './page.ts';

interface Written {
  text: string;
  points: number;
}

function writtenIn(child: Child, scale: number): Written[] {
  if (typeof child !== 'object') return [];
  if (!('xml' in child)) return child.flatMap((each) => writtenIn(each, scale));
  const { name, attributes, children } = child;
  const fitted =
    name === 'svg'
      ? Number(attributes.width) / Number(String(attributes.viewBox).split(' ')[2])
      : 1;
  const own =
    scale * fitted * Number(/scale\(([\d.]+)/.exec(String(attributes.transform))?.[1] ?? 1);
  if (name !== 'text') return writtenIn(children, own);
  return [
    {
      text: String(children),
      points: (Number(attributes['font-size']) * own) / UNITS_PER_MM / MM_PER_POINT,
    },
  ];
}

/** Every line of a page, on its board too, with its size on paper. */
export function linesOf({ shapes }: Page): Written[] {
  return writtenIn(shapes.map(shapeMarkup), 1);
}

export function wordsOf(page: Page): string {
  return linesOf(page)
    .map(({ text }) => text)
    .join(' ')
    .replaceAll('\u00A0', ' ');
}
