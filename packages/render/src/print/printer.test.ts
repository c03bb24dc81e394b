import { readFileSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentSchemas, filesOf } from '@shamble/schema';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { cardFaces, cardGridSvg, cardRowSvgs, cardSvg } from '../cards/index.ts';
import { cardPages } from '../pages/index.ts';
import { createPrinter, pdfOf } from './index.ts';

const file = (path: string) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url));
const font = (style: string) => file(`source-sans/TTF/SourceSans3-${style}.ttf`);
const fonts = { regular: font('Regular'), bold: font('Bold'), italic: font('It') };
const printer = await createPrinter({ fonts, resvg: file('@resvg/resvg-wasm/index_bg.wasm') });
const catalog = catalogFor(builtInLibrary, ['toxic-city-mall']);
const deckOf = (...cards: object[]) =>
  contentSchemas.deck.parse({
    format: 1,
    kind: 'deck',
    id: 'd',
    title: 'Pests',
    type: 'plain',
    cards,
  });
const pagesOf = async ({ bytes }: { bytes: Uint8Array }) => (await extractText(bytes)).text;

test('every copy is printed, accents and all, with a page of backs after each page', async () => {
  const deck = deckOf({ name: 'Cœur à Łódź', count: { main: 9, starting: 1 } });
  const pages = await pagesOf(await printer.cardSheets(deck, catalog, { backs: true }));
  expect(pages.map((page) => page.match(/Cœur à Łódź/g)?.length)).toEqual([
    9,
    undefined,
    1,
    undefined,
  ]);
  expect(pages.map((page) => page.match(/PESTS/g)?.length)).toEqual([undefined, 9, undefined, 1]);
});

test('warns of what will not print', async () => {
  const deck = deckOf({ name: '剣', text: 'More words. '.repeat(300) });
  const { warnings } = await printer.cardSheets(deck, catalog);
  expect(warnings).toEqual([
    expect.stringContaining('cut off'),
    expect.stringMatching(/lacks.*剣/),
  ]);
});

test('a poker card is 750 by 1050 pixels', () => {
  const png = Buffer.from(printer.png(cardSvg(cardFaces(deckOf({ name: 'Rat' }), catalog)[0])));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    750,
    1050,
  ]);
});

const [{ content: mission }] = filesOf(builtInLibrary.get('toxic-city-mall'), 'mission');

test('a mission fits two pages of Letter', { timeout: 20_000 }, async () => {
  const pages = await pagesOf(await printer.missionSheet(mission, catalog, { paper: 'letter' }));
  expect(pages.length).toBeLessThanOrEqual(2);
  expect(pages[0]).toContain(mission.title);
  expect(pages.join()).toMatch(/OBJECTIVES.*SET-UP/s);
});

test('a mission too long for two pages loses no word', { timeout: 20_000 }, async () => {
  const printed = await printer.missionSheet(
    { ...mission, story: 'Braaains. '.repeat(4000) },
    catalog,
  );
  expect((await pagesOf(printed)).join().match(/Braaains/g)).toHaveLength(4000);
});

test('a tile prints in two halves', async () => {
  const faces = [catalog.tiles.get('1M')];
  const pages = await pagesOf(await printer.tileSheets({ title: 'Mall', faces }));
  expect(pages.map((page) => page.split('\n').at(-1))).toEqual([
    'Tile 1M, left half. Print at 100%.',
    'Tile 1M, right half. Print at 100%.',
  ]);
});

test('a hundred cards keep 300 dpi, and a thousand say that they do not', () => {
  const [face] = cardFaces(deckOf({ name: 'Rat' }), catalog);
  const warnings = (count, columns) =>
    printer.sizeWarnings(cardRowSvgs(Array(count).fill(face), { columns, gap: 3 }));
  expect(warnings(100, 12)).toEqual([]);
  expect(warnings(1000, 38)).toEqual([expect.stringMatching(/\d+ dpi/)]);
});

test('a picture drawn in strips has the pixels of the whole', () => {
  const faces = cardFaces(deckOf({ name: 'Rat' }, { name: 'Bat', type: 'Action' }), catalog);
  const pixelsOf = (svg) => {
    const png = Buffer.from(printer.png(svg, { width: 127 }));
    const chunks = [];
    for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
      const end = at + 8 + png.readUInt32BE(at);
      expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
      if (png.toString('latin1', at + 4, at + 8) === 'IDAT') chunks.push(png.subarray(at + 8, end));
    }
    return inflateSync(Buffer.concat(chunks));
  };
  // With this gap, the second row starts on a whole pixel.
  const grid = { columns: 1, gap: 3.1 };
  const [strips, whole] = [cardRowSvgs(faces, grid), cardGridSvg(faces, grid)].map(pixelsOf);
  expect(strips).toHaveLength(362 * (127 * 4 + 1));
  expect(strips.filter((byte, at) => byte !== whole[at]).length).toBeLessThan(strips.length / 50);
});

const georgian = readFileSync(
  new URL(
    import.meta.resolve(
      '@fontsource/noto-sans-georgian/files/noto-sans-georgian-georgian-400-normal.woff',
    ),
  ),
);

test("the author's font prints what ours lacks", async () => {
  const pages = cardPages(deckOf({ name: 'Rat ვირთხა' }), catalog);
  expect((await pdfOf(pages, fonts)).warnings).toEqual([expect.stringContaining('ვ ი რ თ ხ ა')]);
  const printed = await pdfOf({ ...pages, fonts: [georgian] }, fonts);
  expect(printed.warnings).toEqual([]);
  expect((await pagesOf(printed))[0]).toContain('Rat ვირთხა');
});

test('a damaged font is named, and stops nothing', async () => {
  const pages = {
    ...cardPages(deckOf({ name: 'Rat' }), catalog),
    fonts: [fonts.bold.subarray(0, 900)],
  };
  expect((await pdfOf(pages, fonts)).warnings).toEqual([expect.stringContaining('damaged')]);
});

test("a mission's board is vectors", async () => {
  const { bytes } = await printer.missionSheet(mission, catalog);
  expect(Buffer.from(bytes).toString('latin1')).not.toContain('/Subtype /Image');
});
