import { boardSvg, cardFaces, cardGridSvg, cardSvg, overflowingCards } from '@shamble/render';
import type { Deck, Mission } from '@shamble/schema';
import { guess, looseForm } from '@shamble/schema/internal';
import { ExportError, type ExportJob, type ExportResult, oneFile } from './format.ts';

export interface Drawing {
  svg: string;
  warnings: string[];
}

const GAP_IN_MM = 3;

export function drawBoard({ content, catalog }: ExportJob<Mission>): Drawing {
  return { svg: boardSvg(content, catalog, { legend: true }), warnings: [] };
}

/** The card that was asked for, or one of each card. */
export function drawCards(job: ExportJob<Deck>): Drawing {
  const { card, size } = job.options;
  const faces = cardFaces(job.content, job.catalog);
  if (faces.length === 0) throw new ExportError('The deck has no cards to draw.');
  if (!card) {
    const columns = Math.min(faces.length, Math.ceil(Math.sqrt(faces.length * 1.4)));
    const svg = cardGridSvg(faces, { size, columns, gap: GAP_IN_MM });
    return { svg, warnings: cutOffTexts(job) };
  }
  const face = faces.find(({ name }) => looseForm(name) === looseForm(card));
  if (face) return { svg: cardSvg(face, { size }), warnings: cutOffTexts(job) };
  const meant = guess(
    card,
    faces.map(({ name }) => name),
  );
  throw new ExportError(
    `The deck has no card named "${card}".${meant ? ` Did you mean "${meant.name}"?` : ''}`,
  );
}

export function cutOffTexts({ content, catalog, options }: ExportJob<Deck>): string[] {
  return overflowingCards(content, catalog, options.size).map(
    ({ name, part }) => `The ${part} of "${name}" does not fit, and is cut off.`,
  );
}

export async function asSvg(
  { svg, warnings }: Drawing,
  { content }: ExportJob<Deck | Mission>,
): Promise<ExportResult> {
  return oneFile(`${content.id}.svg`, `${svg}\n`, warnings);
}

export async function asPng(
  { svg, warnings }: Drawing,
  { content, options, loadPrinter }: ExportJob<Deck | Mission>,
): Promise<ExportResult> {
  const png = (await loadPrinter()).png(svg, { width: options.width });
  return oneFile(`${content.id}.png`, png, warnings);
}
