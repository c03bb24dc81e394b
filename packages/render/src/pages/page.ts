import { FADED_INK, FRAMES, INK } from '../cards/palette.ts';
import { word } from '../cards/panels.ts';
import { type Box, rectangle, type Shape } from '../svg/shapes.ts';
import { paperSvg, shapeMarkup } from '../svg/shapes-markup.ts';
import { runsOf } from '../type/runs.ts';
import { fitText } from '../type/text-box.ts';
import type { PageSize } from './paper.ts';

export interface Page {
  readonly size: PageSize;
  readonly shapes: readonly Shape[];
  /** What its foot says, beside its number. A page of cards has no foot. */
  readonly foot?: string | undefined;
  /** Its entries in the PDF's outline. A `nested` one stands under the last that is not. */
  readonly bookmarks?: readonly { readonly title: string; readonly nested: boolean }[] | undefined;
  /** Parts of it that lead to another page, by its number. */
  readonly links?: readonly { readonly box: Box; readonly page: number }[] | undefined;
}

/** A whole document, which a PDF and a preview both show as it is. */
export interface Pages {
  readonly title: string;
  readonly language: string;
  readonly authors?: readonly string[] | undefined;
  readonly pages: readonly Page[];
  /** The author's, for the characters that ours lacks. */
  readonly fonts: readonly Uint8Array[];
  /** What did not come out as written. */
  readonly warnings: readonly string[];
}

// In millimetres.
const MARGIN = { side: 12, top: 12, bottom: 15 };
const TITLE_HEIGHT = 22;
export const GAP = 4;

/** Where a page's text and pictures go. */
export function areaOf({ width, height }: PageSize): Box {
  const { side, top, bottom } = MARGIN;
  return { x: side, y: top, width: width - 2 * side, height: height - top - bottom };
}

/** What is left of a box below a height on the page. */
export function below(box: Box, y: number): Box {
  return { ...box, y, height: box.y + box.height - y };
}

/** A page's title over a line, and the room that is left. */
export function drawTitle(title: string, area: Box): { shapes: Shape[]; rest: Box } {
  const paragraphs = [{ runs: runsOf(title, 'bold'), fill: INK }];
  const line = fitText(paragraphs, { ...area, height: TITLE_HEIGHT / 2 }, { points: [25, 17] });
  const name = line.fits
    ? line
    : fitText(paragraphs, { ...area, height: TITLE_HEIGHT }, { points: [17, 9] });
  const rule = { ...area, y: area.y + name.height + 0.5, height: 0.8 };
  return {
    shapes: [...name.labels, rectangle(rule, FRAMES.rust)],
    rest: below(area, rule.y + 2.5),
  };
}

/** Prints each page's foot and number. */
export function numbered(pages: readonly Page[]): Page[] {
  return pages.map((page, index) => {
    if (page.foot === undefined) return page;
    const area = areaOf(page.size);
    const box = { ...area, y: area.y + area.height + 2, height: 4 };
    const lettering = { points: 7.5, fill: FADED_INK, style: 'regular' } as const;
    const foot = [
      ...word(page.foot, { ...box, width: box.width * 0.9 }, { ...lettering, align: 'left' }),
      ...word(`${index + 1} / ${pages.length}`, box, { ...lettering, align: 'right' }),
    ];
    return { ...page, shapes: [...page.shapes, ...foot] };
  });
}

/** A page at its true size, as the PDF has it. */
export function pageSvg({ size, shapes }: Page, title = ''): string {
  const paper = { x: 0, y: 0, ...size };
  return paperSvg(paper, title, [rectangle(paper, '#ffffff'), ...shapes].map(shapeMarkup));
}
