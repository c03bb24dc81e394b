import type { Catalog, Mission } from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import type { Art } from '../art/art.ts';
import { boardScene } from '../board/set-up/scene.ts';
import { type Language, languageOf } from '../languages/index.ts';
import { fontsOf, homeOf } from '../pictures/assets.ts';
import { type MissionSheet, missionSheet } from '../sentences/index.ts';
import type { Box, Shape } from '../svg/shapes.ts';
import type { Run } from '../type/runs.ts';
import { type Block, stripsOf } from './blocks.ts';
import { BoardPanel, type Placement } from './board-panel.ts';
import { type CardSheetOptions, cutOutPages, padding } from './card-pages.ts';
import { columnWidth, flow, ONE_COLUMN, type Poured, pour, TWO_COLUMNS } from './columns.ts';
import { ownCards, packCards } from './home-made.ts';
import { areaOf, below, drawTitle, GAP, numbered, type Page, type Pages } from './page.ts';
import { sizeOfPaper } from './paper.ts';
import { Prose } from './prose.ts';
import { sheetBlocks } from './sheet-text.ts';
import { spoilerPages } from './spoiler-pages.ts';

export interface SheetOptions extends CardSheetOptions {
  /** The user's own pictures of tiles and tokens. */
  art?: Art | undefined;
}

interface Fit {
  pages: number;
  /** The size of the text. */
  points: number;
  /** The board is large enough with this share of its size on a page of its own, */
  share: number;
  /** or with zones of this side, in millimetres. */
  zone: number;
}

const ONE_PAGE: readonly Fit[] = [
  { pages: 1, points: 10, share: 0.95, zone: 14 },
  { pages: 1, points: 9, share: 0.95, zone: 14 },
];
/** Worth it where spoilers would otherwise make a third page. */
const TIGHT_PAGE: readonly Fit[] = [
  { pages: 1, points: 8.5, share: 0.95, zone: 12 },
  { pages: 1, points: 8, share: 0.95, zone: 11.5 },
];
const TWO_PAGES: readonly Fit[] = [
  { pages: 2, points: 11.5, share: 1, zone: 16 },
  { pages: 2, points: 10.5, share: 1, zone: 16 },
  { pages: 2, points: 9.5, share: 0.95, zone: 14 },
  { pages: 2, points: 8.5, share: 0.9, zone: 14 },
  { pages: 2, points: 8, share: 0.75, zone: 12 },
];
const LAST_RESORT = { points: 9.5, share: 0.95, zone: 14 };

export function titleOf({ code, title }: Pick<Mission, 'code' | 'title'>): string {
  return code ? `${code} · ${title}` : title;
}

function drawHead(
  mission: Mission,
  sheet: MissionSheet,
  area: Box,
  language: Language,
): { shapes: Shape[]; rest: Box } {
  const title = drawTitle(titleOf(mission), area);
  const { version } = mission;
  const facts = [
    ...sheet.facts,
    ...(version ? [{ label: language.say('page.version'), value: version }] : []),
  ];
  const runs = facts.flatMap(({ label, value }, at): Run[] => [
    { text: at > 0 ? '\u00A0· ' : '', style: 'regular' },
    { text: `${label}\u00A0`, style: 'bold' },
    { text: value, style: 'regular' },
  ]);
  const line = pour(stripsOf([{ kind: 'text', runs }], 9.5, area.width), title.rest, ONE_COLUMN);
  return {
    shapes: [...title.shapes, ...line.draw()],
    rest: below(area, title.rest.y + line.height + GAP),
  };
}

/** The text first, and then the board in all the room that is left. */
function arrange(
  blocks: readonly Block[],
  panel: BoardPanel,
  first: Box,
  area: Box,
  fits: readonly Fit[],
): Shape[][] {
  const alone = panel.placeIn(area);
  const texts = new Map<number, Poured[]>();
  const textAt = (points: number): Poured[] => {
    const text =
      texts.get(points) ??
      flow(
        stripsOf(blocks, points, columnWidth(area.width, TWO_COLUMNS)),
        first,
        area,
        TWO_COLUMNS,
      );
    texts.set(points, text);
    return text;
  };
  const after = (text: Poured[]): Placement =>
    panel.placeIn(
      below(area, (text.length > 1 ? area : first).y + (text.at(-1)?.height ?? 0) + GAP),
    );
  const drawn = (text: Poured[], board: Placement): Shape[][] => {
    const pages = text.map(({ draw }) => draw());
    return board === alone
      ? [...pages, board.draw()]
      : [...pages.slice(0, -1), [...(pages.at(-1) ?? []), ...board.draw()]];
  };
  const isLarge = ({ zoneSide }: Placement, { share, zone }: Omit<Fit, 'pages'>): boolean =>
    zoneSide >= Math.min(zone, alone.zoneSide * share);

  for (const fit of fits) {
    const { pages, points } = fit;
    const text = textAt(points);
    if (text.length > pages) continue;
    const board = text.length < pages ? alone : after(text);
    if (isLarge(board, fit)) return drawn(text, board);
  }
  const text = textAt(LAST_RESORT.points);
  const board = after(text);
  return drawn(text, isLarge(board, LAST_RESORT) ? board : alone);
}

/** A mission's rules and board, and then its spoilers. The pages have no numbers yet. */
export function sheetPages(
  mission: Mission,
  catalog: Catalog,
  options: SheetOptions,
  closing: readonly Block[] = [],
): { pages: Page[]; sheet: MissionSheet; warnings: string[] } {
  const size = sizeOfPaper(options);
  const area = areaOf(size);
  const language = languageOf(mission, catalog);
  const sheet = missionSheet(mission, catalog);
  const prose = new Prose(homeOf(mission, catalog), options);
  const license =
    mission.license && prose.titled(language.say('page.license'), undefined, mission.license);
  const blocks = [
    ...prose.pictureBlocks(mission.picture),
    ...sheetBlocks(sheet, prose, language),
    ...closing,
    ...(license || []).map((block) => ({ ...block, faded: true })),
  ];
  const head = drawHead(mission, sheet, area, language);
  const panel = new BoardPanel(boardScene(mission, catalog), options.art, area.width);
  const spoilers = spoilerPages(sheet, area, prose, language);
  const fits = [...ONE_PAGE, ...(spoilers.length > 0 ? TIGHT_PAGE : []), ...TWO_PAGES];
  const [first = [], ...others] = arrange(blocks, panel, head.rest, area, fits);
  const foot = language.say('page.foot', { title: titleOf(mission) });
  const all = [
    [...head.shapes, ...first],
    ...others,
    ...spoilerPages(sheet, area, prose, language),
  ];
  return {
    pages: all.map((shapes) => ({ size, shapes, foot })),
    sheet,
    warnings: unique(prose.warnings),
  };
}

/** All that a table needs of a mission: its sheet, its spoilers, and the cards that come in no box. */
export function missionPages(
  mission: Mission,
  catalog: Catalog,
  options: SheetOptions = {},
): Pages {
  const language = languageOf(mission, catalog);
  const { license, version, authors } = { ...homeOf(mission, catalog).pack?.manifest, ...mission };
  const { pages, sheet, warnings } = sheetPages(
    { ...mission, license, version, authors },
    catalog,
    options,
  );
  const faces = [
    ...ownCards(mission, catalog, language, options),
    ...packCards(mission, sheet.homeMade, catalog, language, options),
  ];
  const cards = cutOutPages(faces, options);
  return {
    title: mission.title,
    authors,
    language: language.tag,
    pages: numbered([...pages, ...padding(pages.length, cards.pages, options), ...cards.pages]),
    fonts: fontsOf(mission, catalog),
    warnings: [...warnings, ...cards.warnings],
  };
}
