// The one table of exports. The command, the editor and the site offer what is listed here.

import { cardSvg } from '@shamble/render';
import type { Printed, Printer } from '@shamble/render/print';
import type { Deck, Mission, TileSet } from '@shamble/schema';
import { type DeckFormat, deckFormats, exportDeck } from '../export-deck.ts';
import { writeLackeySet } from '../write/lackey.ts';
import { writeTabletop } from '../write/tabletop.ts';
import {
  type ExportFormat,
  type ExportJob,
  type ExportResult,
  formatsOf,
  oneFile,
} from './format.ts';
import { asPng, asSvg, cutOffTexts, drawBoard, drawCards } from './pictures.ts';

const LIST_TITLES: Readonly<Record<DeckFormat, string>> = {
  csv: 'Spreadsheet (CSV)',
  text: 'Plain list',
  dvorak: 'Dvorak wiki',
  lackey: 'LackeyCCG',
  mush: 'MUSH code',
};

const LACKEY_PIXELS = 375;

async function asPdf(
  { content, loadPrinter }: ExportJob<Deck | Mission | TileSet>,
  print: (printer: Printer) => Promise<Printed>,
): Promise<ExportResult> {
  const { bytes, warnings } = await print(await loadPrinter());
  return oneFile(`${content.id}.pdf`, bytes, warnings);
}

const missionFormats = formatsOf('mission', [
  {
    id: 'pdf',
    title: 'Mission sheet',
    detail: 'A PDF with the story, map, set-up and rules.',
    options: ['paper'],
    make: (job) => asPdf(job, (on) => on.missionSheet(job.content, job.catalog, job.options)),
  },
  {
    id: 'png',
    title: 'Board as PNG',
    detail: 'A picture to post.',
    options: ['width'],
    make: (job) => asPng(drawBoard(job), job),
  },
  {
    id: 'svg',
    title: 'Board as SVG',
    detail: 'Sharp at any size.',
    options: [],
    make: (job) => asSvg(drawBoard(job), job),
  },
]);

const tileFormats = formatsOf('tiles', [
  {
    id: 'pdf',
    title: 'Tile sheets',
    detail: 'A PDF at true size, in halves to cut and join.',
    options: ['paper'],
    make: (job) => asPdf(job, (on) => on.tileSheets(job.content, job.options)),
  },
]);

const cardFormats = formatsOf('deck', [
  {
    id: 'pdf',
    title: 'Card sheets',
    detail: 'A PDF at true size, to print and cut.',
    options: ['paper', 'size', 'backs', 'cutMarks', 'bleed'],
    repeatsCopies: true,
    make: (job) => asPdf(job, (on) => on.cardSheets(job.content, job.catalog, job.options)),
  },
  {
    id: 'png',
    title: 'Cards as PNG',
    detail: 'A picture to post.',
    options: ['size', 'card', 'width'],
    make: (job) => asPng(drawCards(job), job),
  },
  {
    id: 'svg',
    title: 'Cards as SVG',
    detail: 'Sharp at any size.',
    options: ['size', 'card'],
    make: (job) => asSvg(drawCards(job), job),
  },
  {
    id: 'tts',
    title: 'Tabletop Simulator',
    detail: 'A saved object, with its sheets of cards.',
    options: ['size', 'imageBase'],
    isFolder: true,
    repeatsCopies: true,
    async make(job) {
      const printer = await job.loadPrinter();
      const { files, warnings } = writeTabletop(job.content, job.catalog, printer, job.options);
      return { files, warnings: [...cutOffTexts(job), ...warnings] };
    },
  },
  {
    id: 'lackey-set',
    title: 'LackeyCCG, with pictures',
    detail: 'The folder "sets" of a plugin.',
    options: ['size'],
    isFolder: true,
    repeatsCopies: true,
    async make(job) {
      const printer = await job.loadPrinter();
      const { text, notes, pictures } = writeLackeySet(job.content, job.catalog);
      const files: ExportResult['files'] = new Map();
      for (const [path, face] of pictures) {
        files.set(
          path,
          printer.png(cardSvg(face, job.options), { width: LACKEY_PIXELS, opaque: true }),
        );
      }
      return { files: files.set('carddata.txt', text), warnings: [...cutOffTexts(job), ...notes] };
    },
  },
  ...deckFormats.map((id) => ({
    id,
    title: LIST_TITLES[id],
    detail: 'The cards, for another tool.',
    options: [],
    repeatsCopies: id !== 'csv' && id !== 'text',
    async make({ content, catalog }: ExportJob<Deck>) {
      const { text, extension, notes } = exportDeck(content, catalog, id);
      return oneFile(`${content.id}.${extension}`, text, notes);
    },
  })),
]);

export const exportFormats: readonly ExportFormat[] = [
  ...missionFormats,
  ...cardFormats,
  ...tileFormats,
];
