import { readFileSync } from 'node:fs';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentSchemas, filesOf } from '@shamble/schema';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { cardFaces, cardSvg } from '../cards/index.ts';
import { createPrinter } from './index.ts';

const file = (path: string) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url));
const font = (style: string) => file(`source-sans/TTF/SourceSans3-${style}.ttf`);
const printer = await createPrinter({
  fonts: { regular: font('Regular'), bold: font('Bold'), italic: font('It') },
  resvg: file('@resvg/resvg-wasm/index_bg.wasm'),
});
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
