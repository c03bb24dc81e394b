import { boxesOf, type PackManifest } from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import { emblemIn } from '../../cards/emblems.ts';
import { FADED_INK, FRAMES, INK, tint } from '../../cards/palette.ts';
import { word } from '../../cards/panels.ts';
import { type Box, inset, rectangle, type Shape } from '../../svg/shapes.ts';
import { runsOf } from '../../type/runs.ts';
import { fitText } from '../../type/text-box.ts';
import { type Block, pictureSize, section, stripsOf } from '../blocks.ts';
import { ONE_COLUMN, pour } from '../columns.ts';
import { titleOf } from '../mission-pages.ts';
import { below, drawTitle, type Page } from '../page.ts';
import type { Book, Part } from './book.ts';
import type { Playable } from './pack.ts';

const CONTENTS_LINE = 6.5;
const CREDITS_POINTS = 10;

function coverPage(book: Book, pack: PackManifest | undefined): Page {
  const { subject, language, area, size } = book;
  const room = inset(area, 10, 14);
  const part = (from: number, to: number): Box => ({
    ...room,
    y: room.y + room.height * from,
    height: room.height * (to - from),
  });
  const centred = (
    text: string | undefined,
    box: Box,
    points: number,
    fill: string,
    style: 'bold' | 'regular' | 'italic',
  ): Shape[] =>
    fitText([{ runs: runsOf(text ?? '', style), fill }], box, {
      points: [points, 9],
      align: 'centre',
      place: 'middle',
    }).labels;

  const picture = subject.picture
    ? book.proseOf(subject).picture(subject.picture)
    : pack && book.proseOf(pack).picture(pack.picture);
  const stage = part(0.25, 0.74);
  const shown = picture && pictureSize(picture, stage);
  const authors = subject.authors ?? pack?.authors;
  const version = subject.version ?? pack?.version;
  const imprint = [
    version && `${language.say('page.version')} ${version}`,
    language.say('booklet.unofficial'),
  ];
  return {
    size,
    shapes: [
      ...centred(subject.title, part(0, 0.19), 46, INK, 'bold'),
      rectangle({ ...part(0.2, 0.2), height: 1.4 }, FRAMES.rust),
      picture && shown
        ? {
            kind: 'picture',
            picture,
            x: stage.x + (stage.width - shown.width) / 2,
            y: stage.y + (stage.height - shown.height) / 2,
            ...shown,
          }
        : emblemIn(stage, 90, 'skull', tint(FRAMES.rust, 0.6)),
      ...centred(subject.description, part(0.76, 0.88), 14, FADED_INK, 'italic'),
      ...centred(authors && language.list(authors), part(0.89, 0.96), 16, INK, 'bold'),
      ...centred(imprint.filter(Boolean).join(' · '), part(0.97, 1), 10, FADED_INK, 'regular'),
    ],
  };
}

function creditBlocks(
  book: Book,
  pack: PackManifest | undefined,
  missions: readonly Playable[],
): Block[] {
  const { subject, language } = book;
  const prose = book.proseOf(subject);
  const authors = subject.authors ?? pack?.authors;
  const line = (title: string, text: string | undefined): Block[] =>
    text ? prose.titled(title, undefined, text) : [];
  const catalogs = [book.catalog, ...missions.map(({ catalog }) => catalog)];
  const used = unique(catalogs.flatMap(({ packs }) => packs.map(({ manifest }) => manifest)));
  // The credits of a box are in English, unless the language's catalog has them.
  const credited = used.filter(
    ({ id, credits = '' }) =>
      id === pack?.id || language.tag.startsWith('en') || language.translation(credits),
  );
  const boxes = unique(catalogs.flatMap(boxesOf)).map(({ title }) => language.name(title));
  return [
    ...section(language.say('booklet.credits'), [
      ...line(subject.title, authors && language.list(authors)),
      ...missions.flatMap(({ mission }) =>
        line(titleOf(mission), mission.authors && language.list(mission.authors)),
      ),
      ...credited.flatMap(({ title, credits }) =>
        line(language.name(title), credits && language.name(credits)),
      ),
      ...prose.blocks(language.say('booklet.disclaimer')),
    ]),
    ...section(language.say('page.license'), [
      ...prose.blocks(subject.license ?? pack?.license),
      ...missions.flatMap(({ mission }) => line(titleOf(mission), mission.license)),
    ]),
    ...section(language.say('booklet.needs'), prose.blocks(language.list(boxes))),
  ];
}

interface ContentsLine {
  readonly text: string;
  /** The pages of the body before it. */
  readonly offset: number;
  readonly isNested: boolean;
}

function contentsLines(body: readonly Part[]): ContentsLine[] {
  let next = 0;
  return body.flatMap(({ title, group, pages }, index) => {
    const offset = next;
    next += pages.length;
    const own = { text: title, offset, isNested: group !== undefined };
    return group === undefined || group === body[index - 1]?.group
      ? [own]
      : [{ text: group, offset, isNested: false }, own];
  });
}

/** Each line gives a page, and leads to it. */
function contentsPage(
  book: Book,
  lines: readonly ContentsLine[],
  firstPage: number,
  room: Box,
  above: readonly Shape[],
): Page {
  const placed = lines.map((line, at) => ({
    ...line,
    page: firstPage + line.offset,
    box: { ...room, y: room.y + at * CONTENTS_LINE, height: CONTENTS_LINE },
  }));
  const shapes = placed.flatMap(({ text, page, box, isNested }) => {
    const lettering = { points: 11, fill: INK, style: isNested ? 'regular' : 'bold' } as const;
    const indent = isNested ? 6 : 0;
    return [
      ...word(
        text,
        { ...box, x: box.x + indent, width: box.width - indent - 12 },
        { ...lettering, align: 'left' },
      ),
      ...word(String(page), box, { ...lettering, align: 'right' }),
      rectangle({ ...box, y: box.y + box.height, height: 0.1 }, tint(INK, 0.2)),
    ];
  });
  return { ...book.page([...above, ...shapes]), links: placed };
}

/** The cover, the credits and the contents. The last two share a page if they fit. */
export function frontMatter(
  book: Book,
  pack: PackManifest | undefined,
  missions: readonly Playable[],
  body: readonly Part[],
): Part[] {
  const { language, area } = book;
  const cover = { title: language.say('booklet.cover'), pages: [coverPage(book, pack)] };
  const [creditsTitle, title] = [
    language.say('booklet.credits-and-license'),
    language.say('booklet.contents'),
  ];
  const blocks = creditBlocks(book, pack, missions);
  const lines = contentsLines(body);

  const head = drawTitle(creditsTitle, area);
  const text = pour(
    stripsOf(blocks, CREDITS_POINTS, area.width),
    below(head.rest, head.rest.y + 2),
    ONE_COLUMN,
  );
  const under = drawTitle(title, below(area, head.rest.y + text.height + 14));
  if (text.rest.length === 0 && lines.length * CONTENTS_LINE <= under.rest.height) {
    const page = contentsPage(book, lines, 3, under.rest, [
      ...head.shapes,
      ...text.draw(),
      ...under.shapes,
    ]);
    return [
      cover,
      { title: creditsTitle, pages: [{ ...page, bookmarks: [{ title, nested: false }] }] },
    ];
  }

  const credits = book.textPages(creditsTitle, blocks, CREDITS_POINTS, ONE_COLUMN);
  const { shapes, rest } = drawTitle(title, area);
  const perPage = Math.floor(rest.height / CONTENTS_LINE);
  const count = Math.ceil(lines.length / perPage);
  const pages = Array.from({ length: count }, (_, at) =>
    contentsPage(
      book,
      lines.slice(at * perPage, (at + 1) * perPage),
      2 + credits.length + count,
      rest,
      shapes,
    ),
  );
  return [cover, { title: creditsTitle, pages: credits }, { title, pages }];
}
