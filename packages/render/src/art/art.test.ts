import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf, parseContent } from '@shamble/schema';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { boardSvg } from '../board/index.ts';
import { pictureHref } from '../pictures/picture.ts';
import { greyPng } from '../pictures/testing.ts';
import { isArtPack, readArt } from './art.ts';
import { ART_PACKS, tileName } from './names.ts';

const [tile, door, token] = [greyPng(250, 250, 1), greyPng(34, 30, 2), greyPng(28, 28, 3)];
const zip = (files) => ({ path: 'art.zip', bytes: zipSync(files) });
const artOf = (files) => readArt([zip(files)]).art;

function svgOf(uses, board, art) {
  const mission = parseContent(
    JSON.stringify({ format: 1, kind: 'mission', id: 'm', title: 'M', board }),
  );
  return boardSvg(mission, catalogFor(builtInLibrary, [uses]), { art, legend: false });
}
const turnsOf = (svg, picture) =>
  svg
    .split('<image')
    .filter((part) => part.includes(pictureHref(picture)))
    .map((part) => /transform="([^"]*)/.exec(part)[1]);

test('a tile is turned by its own turn, less that of its picture', () => {
  const art = artOf({ 'G-Zombicide/01.tiles/Dalle C Recto.PNG': tile });
  // The picture shows 2B turned 270°, so 2B turned 180° is the picture turned back by 90°.
  expect(
    turnsOf(svgOf('zombicide-1e', { tiles: [['1B', '2B 180']], start: 'A1' }, art), tile),
  ).toEqual(['translate(384 128) rotate(-90)']);
});

test("a face takes no picture of another box's, nor does the mission's own", () => {
  const art = artOf({ 'G-Zombicide-RM/01.tiles/1R.png': tile });
  expect(svgOf('rue-morgue', { tiles: [['1R']], start: 'A1' }, art)).toContain('<image');
  expect(svgOf('zombicide-2e', { tiles: [['1R']], start: 'A1' }, art)).not.toContain('<image');
  const faces = [{ id: '1R', grid: ['a'], zones: { a: 'street' } }];
  expect(svgOf('rue-morgue', { tiles: [['1R']], faces, start: 'A1' }, art)).not.toContain('<image');
});

test('a piece without a picture keeps our drawing, and a face-down one its secret', () => {
  const art = artOf({
    'G-Zombicide/04.other tokens/objective token red.png': token,
    'G-Zombicide/04.other tokens/objective token blue.png': door,
  });
  const objectives = [
    { at: 'A4', shuffle: 'pool', color: 'blue' },
    { at: 'B4', shuffle: 'pool' },
  ];
  const svg = svgOf('zombicide-1e', { tiles: [['1B']], start: 'A1', objectives }, art);
  expect([token, door].map((picture) => svg.split(pictureHref(picture)).length - 1)).toEqual([
    2, 0,
  ]);
  expect(svg).toContain('>START</text>');
});

test("a door's leaf is turned onto its wall", () => {
  const art = artOf({ 'G-Zombicide/02.doors/closed door token red.png': door });
  const svg = svgOf(
    'zombicide-1e',
    { tiles: [['1B']], start: 'A1', doors: [{ at: 'A2', side: 'north' }] },
    art,
  );
  expect(turnsOf(svg, door)).toEqual(['rotate(180) translate(0 -7.17) rotate(0)']);
});

test('every face of a box that has an art pack has a picture of its own', () => {
  const sets = contentsOf([...builtInLibrary.values()], 'tiles').filter(({ id }) =>
    ART_PACKS.some(({ sets }) => sets.includes(id)),
  );
  const names = sets.flatMap(({ id, faces }) => faces.map((face) => tileName(id, face.id)?.name));
  expect(names).not.toContain(undefined);
  expect(new Set(names).size).toBe(86);
});

test('strays are passed over, and a broken picture is named', () => {
  const { art, warnings } = readArt([
    zip({
      'G-Zombicide/cfg': new Uint8Array(3),
      '__MACOSX/G-Zombicide/._a.png': new Uint8Array(3),
      'G-Zombicide/x/a.png': token,
      'G-Zombicide/x/b.png': token.slice(0, 50),
    }),
  ]);
  expect([[...art.keys()], warnings]).toEqual([
    ['g-zombicide/a'],
    [expect.stringMatching(/b\.png is left out/)],
  ]);
});

test('what is no art pack is refused with the cause', () => {
  expect(() => readArt([{ path: 'a.zip', bytes: token }])).toThrow('a.zip is not a zip file');
  expect(() => readArt([zip({ 'G-Other/a.png': token })])).toThrow('holds no art for a box');
  expect(isArtPack(zip({ 'G-Zombicide/a.png': token }))).toBe(true);
  expect(isArtPack(zip({ 'mine/pack.yaml': token, 'mine/G-Zombicide/a.png': token }))).toBe(false);
});
