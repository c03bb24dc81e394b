import { deckFormats, exportDeck } from '@shamble/convert';
import { boardSvg, cardFaces, cardGridSvg, cardSvg, overflowingCards } from '@shamble/render';
import type { Printed, Printer } from '@shamble/render/print';
import type { Catalog, Deck, Mission, TileSet } from '@shamble/schema';
import { guess, looseForm } from '@shamble/schema/internal';
import { UsageError } from '../exit.ts';
import type { ExportOptions } from './options.ts';
import { loadPrinter } from './printer.ts';

export interface ExportedFile {
  data: string | Uint8Array;
  notes: string[];
}

const GAP_IN_MM = 3;

export function exportFile(
  content: Mission | Deck | TileSet,
  catalog: Catalog,
  options: ExportOptions,
): Promise<ExportedFile> {
  if (content.kind === 'tiles') return exportTiles(content, options);
  return content.kind === 'mission'
    ? exportMission(content, catalog, options)
    : exportCards(content, catalog, options);
}

async function exportMission(
  mission: Mission,
  catalog: Catalog,
  options: ExportOptions,
): Promise<ExportedFile> {
  const { to } = options;
  if (to === 'svg' || to === 'png') {
    return {
      data: await picture(boardSvg(mission, catalog, { legend: true }), options),
      notes: [],
    };
  }
  if (to !== 'pdf')
    throw new UsageError(`A mission exports to pdf, svg or png; ${to} is for decks.`);
  return printed((printer) => printer.missionSheet(mission, catalog, options));
}

async function exportTiles(tiles: TileSet, options: ExportOptions): Promise<ExportedFile> {
  if (options.to !== 'pdf') throw new UsageError('Tiles export only to pdf.');
  return printed((printer) => printer.tileSheets(tiles, options));
}

async function exportCards(
  deck: Deck,
  catalog: Catalog,
  options: ExportOptions,
): Promise<ExportedFile> {
  const { to } = options;
  if (to === 'pdf') {
    return printed((printer) => printer.cardSheets(deck, catalog, options));
  }
  const format = deckFormats.find((one) => one === to);
  if (format) {
    const { text, notes } = exportDeck(deck, catalog, format);
    return { data: text, notes };
  }
  const notes = overflowingCards(deck, catalog, options.size).map(
    ({ name, part }) => `The ${part} of "${name}" does not fit, and is cut off.`,
  );
  return { data: await picture(cardsSvg(deck, catalog, options), options), notes };
}

/** The card that was asked for, or one of each card. */
function cardsSvg(deck: Deck, catalog: Catalog, { card, size }: ExportOptions): string {
  const faces = cardFaces(deck, catalog);
  if (faces.length === 0) throw new UsageError('The deck has no cards to draw.');
  if (card === undefined) {
    const columns = Math.min(faces.length, Math.ceil(Math.sqrt(faces.length * 1.4)));
    return cardGridSvg(faces, { size, columns, gap: GAP_IN_MM });
  }
  const face = faces.find(({ name }) => looseForm(name) === looseForm(card));
  if (face) return cardSvg(face, { size });
  const meant = guess(
    card,
    faces.map(({ name }) => name),
  );
  throw new UsageError(
    `The deck has no card named "${card}".${meant ? ` Did you mean "${meant.name}"?` : ''}`,
  );
}

async function picture(svg: string, { to, width }: ExportOptions): Promise<string | Uint8Array> {
  return to === 'png' ? (await loadPrinter()).png(svg, { width }) : `${svg}\n`;
}

async function printed(print: (printer: Printer) => Promise<Printed>): Promise<ExportedFile> {
  const { bytes, warnings } = await print(await loadPrinter());
  return { data: bytes, notes: warnings };
}
