import { boxesOf, type Mission, type PackManifest } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import { emblemIn } from '../../cards/emblems.ts';
import { FADED_INK, FRAMES, INK, tint } from '../../cards/palette.ts';
import { word } from '../../cards/panels.ts';
import { type Box, inset, rectangle, type Shape } from '../../svg/shapes.ts';
import { runsOf } from '../../type/runs.ts';
import { fitText } from '../../type/text-box.ts';
import { type Block, pictureSize, section } from '../blocks.ts';
import { ONE_COLUMN } from '../columns.ts';
import { titleOf } from '../mission-pages.ts';
import { below, drawTitle, type Page } from '../page.ts';
import type { Book, Part } from './book.ts';

const CONTENTS_LINE = 6.5;

export function coverPage(book: Book, pack: PackManifest | undefined): Page {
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

export function creditsPart(
  book: Book,
  pack: PackManifest | undefined,
  missions: readonly Mission[],
): Part {
  const { subject, language, catalog } = book;
  const prose = book.proseOf(subject);
  const authors = subject.authors ?? pack?.authors;
  const line = (title: string, text: string | undefined): Block[] =>
    text ? prose.titled(title, undefined, text) : [];
  const others = catalog.packs.map(({ manifest }) => manifest).filter(({ id }) => id !== pack?.id);
  const boxes = boxesOf(catalog);
  const blocks = [
    ...section(language.say('booklet.credits'), [
      ...line(subject.title, authors && language.list(authors)),
      ...missions.flatMap((mission) =>
        line(titleOf(mission), mission.authors && language.list(mission.authors)),
      ),
      ...prose.blocks(pack?.credits && language.name(pack.credits)),
    ]),
    ...section(language.say('page.license'), [
      ...prose.blocks(subject.license ?? pack?.license),
      ...missions.flatMap((mission) => line(titleOf(mission), mission.license)),
    ]),
    ...section(
      language.say('booklet.needs'),
      prose.blocks(language.list(boxes.map(({ title }) => language.name(title)))),
    ),
    ...section(language.say('booklet.about'), [
      ...prose.blocks(language.say('booklet.disclaimer')),
      // The boxes' own credits are in English, unless the catalog has them.
      ...others.flatMap(({ title, credits = '' }) =>
        language.tag === 'en' || language.translation(credits)
          ? line(language.name(title), language.name(credits))
          : [],
      ),
    ]),
  ];
  const title = language.say('booklet.credits-and-license');
  return { title, pages: book.textPages(title, blocks, 10.5, ONE_COLUMN) };
}

/** Each line gives a page, and leads to it. */
export function contentsPart(book: Book, before: readonly Part[], body: readonly Part[]): Part {
  const title = book.language.say('booklet.contents');
  const head = drawTitle(title, book.area);
  const room = below(head.rest, head.rest.y + 2);
  const lines = body.flatMap((part, index) => {
    const offset = sum(body.slice(0, index).map(({ pages }) => pages.length));
    const opensGroup = part.group !== undefined && part.group !== body[index - 1]?.group;
    const own = { text: part.title, offset, isNested: part.group !== undefined };
    return opensGroup ? [{ text: part.group ?? '', offset, isNested: false }, own] : [own];
  });
  const perPage = Math.floor(room.height / CONTENTS_LINE);
  const count = Math.ceil(lines.length / perPage);
  const first = 1 + sum(before.map(({ pages }) => pages.length)) + count;

  const pages = Array.from({ length: count }, (_, page): Page => {
    const placed = lines.slice(page * perPage, (page + 1) * perPage).map((line, at) => ({
      ...line,
      page: first + line.offset,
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
    return { ...book.page([...head.shapes, ...shapes]), links: placed };
  });
  return { title, pages };
}
