import type { Catalog, Mission } from '@shamble/schema';
import { boardSvg, CELL_SIZE } from '../board/index.ts';
import { FADED_INK, FRAMES, INK } from '../cards/palette.ts';
import { word } from '../cards/panels.ts';
import { type MissionSheet, missionSheet } from '../sentences/index.ts';
import { type Box, inset, rectangle, type Shape } from '../svg/shapes.ts';
import { type Run, runsOf } from '../type/runs.ts';
import { fitText } from '../type/text-box.ts';
import { columnWidthIn, pour } from './columns.ts';
import type { Fonts } from './files.ts';
import { missionText } from './mission-text.ts';
import { type PaperOptions, papers } from './paper.ts';
import { Pdf, type Printed } from './pdf.ts';
import { DOTS_PER_MM, rasterise, sizeOf } from './png.ts';

// In millimetres.
const MARGIN = 14;
const GAP = 4;
const TITLE_HEIGHT = 12;

/** Tried in turn: the pages allowed, the type's size in points, and a board cell's in millimetres. */
const FITS = [
  { pages: 1, points: 10, cell: 13 },
  { pages: 1, points: 9.5, cell: 11.5 },
  { pages: 1, points: 9, cell: 10 },
  { pages: 2, points: 10.5, cell: 13 },
  { pages: 2, points: 9, cell: 11 },
  { pages: 2, points: 8, cell: 9 },
  { pages: 2, points: 7, cell: 7 },
];
const LAST_RESORT = { points: 9, cell: 11 };

/** The board and every rule, on one page if they fit well and otherwise on two. */
export function printMissionSheet(
  mission: Mission,
  catalog: Catalog,
  fonts: Fonts,
  { paper = 'a4' }: PaperOptions = {},
): Promise<Printed> {
  const sheet = missionSheet(mission, catalog);
  const svg = boardSvg(mission, catalog, { legend: true });
  const picture = sizeOf(svg);
  const area = inset({ x: 0, y: 0, ...papers[paper] }, MARGIN);
  const head = drawHead(sheet, area);

  const arrange = (fit: typeof LAST_RESORT): { board: Box; pages: Shape[][] } => {
    const room = area.y + area.height - head.bottom - GAP;
    const scale = Math.min(fit.cell / CELL_SIZE, area.width / picture.width, room / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const board = { x: area.x + (area.width - width) / 2, y: head.bottom + GAP, width, height };
    const y = board.y + height + GAP;
    const text = missionText(sheet, fit.points, columnWidthIn(area));
    let poured = pour(text, { ...area, y, height: area.y + area.height - y });
    const pages = [[...head.shapes, ...poured.shapes]];
    while (poured.rest.length > 0) {
      poured = pour(poured.rest, area);
      pages.push(poured.shapes);
    }
    return { board, pages };
  };
  const { board, pages } = arrange(
    FITS.find((fit) => arrange(fit).pages.length <= fit.pages) ?? LAST_RESORT,
  );

  const pdf = new Pdf(sheet.title, fonts);
  for (const [index, shapes] of pages.entries()) {
    pdf.addPage(papers[paper]);
    pdf.draw([...shapes, ...drawFoot(sheet.title, `${index + 1} / ${pages.length}`, area)]);
    if (index > 0) continue;
    pdf.drawPng(rasterise(svg, fonts, { width: board.width * DOTS_PER_MM, opaque: true }), board);
  }
  return pdf.finish(
    pages.length > 2 ? [`The text is too long for two pages, and takes ${pages.length}.`] : [],
  );
}

function drawHead(
  { title, code, facts }: MissionSheet,
  area: Box,
): { shapes: Shape[]; bottom: number } {
  const name = fitText(
    [{ runs: runsOf(code ? `${code} · ${title}` : title, 'bold'), fill: INK }],
    { ...area, height: TITLE_HEIGHT },
    { points: [26, 10] },
  );
  const rule = { ...area, y: area.y + name.height + 0.5, height: 0.8 };
  const runs = facts.flatMap(({ label, value }, at): Run[] => [
    { text: `${at > 0 ? ' · ' : ''}${label}\u00A0`, style: 'bold' },
    { text: value, style: 'regular' },
  ]);
  const below = { ...area, y: rule.y + 2.5, height: TITLE_HEIGHT };
  const line = fitText([{ runs, fill: INK }], below, { points: [10, 7] });
  return {
    shapes: [...name.labels, rectangle(rule, FRAMES.rust), ...line.labels],
    bottom: below.y + line.height,
  };
}

function drawFoot(title: string, page: string, area: Box): Shape[] {
  const box = { ...area, y: area.y + area.height + 2, height: 4 };
  const lettering = { points: 7.5, fill: FADED_INK, style: 'regular' } as const;
  const credit = `${title} · An unofficial sheet, made with Shamble`;
  return [
    ...word(credit, { ...box, width: box.width * 0.9 }, { ...lettering, align: 'left' }),
    ...word(page, box, { ...lettering, align: 'right' }),
  ];
}
