import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';
import { filesOf } from '@shamble/schema';
import { lookup } from 'mrmime';
import { addressOf, type PublishedSite, previewAddress } from './published.ts';
import type { Settings } from './settings.ts';

const [WIDTH, HEIGHT, MARGIN] = [800, 420, 24];
const PAPER = '#1b1815';
const ICON_SIZES = [192, 512];

const fontFiles = ['Regular', 'Bold'].map((style) =>
  createRequire(import.meta.url).resolve(`source-sans/TTF/SourceSans3-${style}.ttf`),
);

/** Draws the icons of a site with a logo, and what other sites show beside a link to this one. */
export async function drawPictures(
  site: PublishedSite,
  { address, logo }: Settings,
  built: string,
): Promise<void> {
  const accent = site.collection.accent ?? '#f2c230';
  const write = async (target: string, svg: string): Promise<void> => {
    const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: 'Source Sans 3' };
    const image = await renderAsync(svg, { font });
    await mkdir(dirname(join(built, target)), { recursive: true });
    await writeFile(join(built, target), image.asPng());
  };
  const logoFile = join(built, site.logo);
  const logoData = `data:${lookup(logoFile)};base64,${await readFile(logoFile, 'base64')}`;
  const logoIn = (width: number, height: number): string =>
    `<image href="${logoData}" x="${width * 0.2}" y="${height * 0.2}" width="${width * 0.6}" height="${height * 0.6}"/>`;

  for (const size of logo ? ICON_SIZES : []) {
    await write(`icon-${size}.png`, onPaper(size, size, logoIn(size, size)));
  }
  if (!address) return;
  const card = (inside: string): string =>
    onPaper(
      WIDTH,
      HEIGHT,
      `${inside}<rect y="${HEIGHT - 8}" width="${WIDTH}" height="8" fill="${accent}"/>`,
    );
  await write(previewAddress(''), card(logoIn(WIDTH, HEIGHT)));

  const missions = site.packs
    .filter(({ manifest }) => site.shown.includes(manifest.id))
    .flatMap((pack) => filesOf(pack, 'mission').map(({ content }) => ({ pack, content })))
    .values();
  // The workers share one iterator, so each mission is drawn once.
  const work = async (): Promise<void> => {
    for (const { pack, content } of missions) {
      const page = addressOf(pack.manifest.id, content) ?? '';
      const map = await readFile(join(built, page, 'map.svg'), 'utf8');
      await write(previewAddress(page), card(framed(map)));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

function onPaper(width: number, height: number, inside: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${PAPER}"/>${inside}</svg>`;
}

function framed(map: string): string {
  const place = `x="${MARGIN}" y="${MARGIN}" width="${WIDTH - 2 * MARGIN}" height="${HEIGHT - 2 * MARGIN}"`;
  return map.replace(/width="[\d.]+" height="[\d.]+"/, place);
}
