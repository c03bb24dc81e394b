import { sum } from '@shamble/schema/internal';
import type { Attributes } from '../svg/index.ts';
import type { FontSet } from './font-set.ts';

/** Writes the text of SVG elements into a PDF, each character in a font that has it. */
export class Typesetter {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #fonts: FontSet;
  readonly #files: Uint8Array[];

  constructor(pdf: PDFKit.PDFDocument, fonts: FontSet) {
    this.#pdf = pdf;
    this.#fonts = fonts;
    this.#files = fonts.files;
    for (const [index, file] of this.#files.entries()) pdf.registerFont(`font-${index}`, file);
  }

  write(text: string, x: number, y: number, attributes: Attributes): void {
    const pdf = this.#pdf;
    const isBold = Number(attributes['font-weight']) >= 700;
    const style = isBold ? 'bold' : attributes['font-style'] === 'italic' ? 'italic' : 'regular';
    const stretches = this.#fonts.split(text, style).map(({ text, file }) => {
      const index = this.#files.indexOf(file);
      // With a list of features, a line is shaped as a whole and not word by word.
      const shaping = index > 2 ? { features: [] } : {};
      return { text, font: `font-${index}`, shaping };
    });
    pdf.fontSize(Number(attributes['font-size'])).fillColor(String(attributes.fill ?? '#000000'));
    const widths = stretches.map(({ text, font, shaping }) =>
      pdf.font(font).widthOfString(text, shaping),
    );
    const width = sum(widths);
    const room = Number(attributes.textLength ?? width);
    let left = attributes['text-anchor'] === 'middle' ? x - width / 2 : x;
    // Kerning makes a line a little shorter than it was measured, and another font far longer or shorter.
    if (width > room * 0.9 && width > 0) pdf.scale(room / width, 1, { origin: [x, y] });
    for (const [index, { text, font, shaping }] of stretches.entries()) {
      pdf.font(font).text(text, left, y, { lineBreak: false, baseline: 'alphabetic', ...shaping });
      left += widths[index] ?? 0;
    }
  }
}
