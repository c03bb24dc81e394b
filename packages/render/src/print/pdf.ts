import PDFDocument from 'pdfkit';
import type { Pages } from '../pages/page.ts';
import { shapeMarkup, UNITS_PER_MM } from '../svg/shapes-markup.ts';
import { MM_PER_POINT } from '../type/measure.ts';
import type { Fonts } from './files.ts';
import { FontSet } from './font-set.ts';
import { paint } from './paint.ts';
import { Typesetter } from './typesetter.ts';

export interface Printed {
  bytes: Uint8Array;
  pages: number;
  /** What did not come out as written. */
  warnings: string[];
}

const points = (millimetres: number): number => millimetres / MM_PER_POINT;

async function bytesOf(pdf: PDFKit.PDFDocument): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  await new Promise((resolve, reject) => {
    pdf.on('data', (chunk) => chunks.push(chunk));
    pdf.on('end', resolve);
    pdf.on('error', reject);
    pdf.end();
  });
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The pages as a PDF of vectors and text, with the fonts embedded. */
export async function pdfOf(document: Pages, ours: Fonts): Promise<Printed> {
  const { title, authors, language, pages } = document;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    // Without this it looks for Helvetica's metrics, which no bundle of ours holds.
    font: '',
    displayTitle: true,
    lang: language,
    pdfVersion: '1.5',
    info: { Title: title, Creator: 'Shamble', ...(authors && { Author: authors.join(', ') }) },
  });
  const fonts = new FontSet(ours, document.fonts);
  const type = new Typesetter(pdf, fonts);
  const linked = new Set(pages.flatMap(({ links = [] }) => links.map(({ page }) => page)));
  let chapter = pdf.outline;
  for (const [index, { size, shapes, bookmarks = [], links = [] }] of pages.entries()) {
    pdf.addPage({ size: [points(size.width), points(size.height)], margin: 0 });
    if (linked.has(index + 1)) pdf.addNamedDestination(`page-${index + 1}`, 'Fit');
    for (const { title, nested } of bookmarks) {
      if (nested) chapter.addItem(title);
      else chapter = pdf.outline.addItem(title, { expanded: true });
    }
    for (const { box, page } of links) {
      pdf.goTo(points(box.x), points(box.y), points(box.width), points(box.height), `page-${page}`);
    }
    pdf.save().scale(points(1 / UNITS_PER_MM));
    paint(pdf, type, shapes.map(shapeMarkup));
    pdf.restore();
  }
  return {
    bytes: await bytesOf(pdf),
    pages: pages.length,
    warnings: [...document.warnings, ...fonts.warnings()],
  };
}
