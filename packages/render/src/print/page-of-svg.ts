import type { Page } from '../pages/page.ts';
import { type Paper, papers } from '../pages/paper.ts';
import { element, type Markup } from '../svg/index.ts';
import { UNITS_PER_MM } from '../svg/shapes-markup.ts';

/** As much of a browser's element as is needed here. */
interface SvgElement {
  readonly localName: string;
  readonly attributes: Iterable<{ readonly name: string; readonly value: string }>;
  readonly children: Iterable<SvgElement>;
  readonly textContent: string | null;
}

function markupOf({ localName, attributes, children, textContent }: SvgElement): Markup {
  const own = Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
  return element(
    localName,
    own,
    localName === 'text' ? (textContent ?? '') : [...children].map(markupOf),
  );
}

/** What `pageSvg` wrote, in the middle of a paper that is at least as large. */
export function pageOfSvg(svg: SvgElement, paper: Paper): Page {
  const { attributes, children } = markupOf(svg);
  const [, , across = 0, down = 0] = String(attributes.viewBox).split(' ').map(Number);
  const [width, height] = [across / UNITS_PER_MM, down / UNITS_PER_MM];
  const upright = papers[paper];
  const size = width > height ? { width: upright.height, height: upright.width } : upright;
  const place = { x: (size.width - width) / 2, y: (size.height - height) / 2, width, height };
  return {
    size,
    shapes: [
      {
        kind: 'drawing',
        ...place,
        view: { x: 0, y: 0, width: across, height: down },
        drawing: children,
      },
    ],
  };
}
