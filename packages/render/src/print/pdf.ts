import { create } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Box, Shape } from '../svg/shapes.ts';
import { MM_PER_POINT } from '../type/measure.ts';
import type { Fonts } from './files.ts';
import type { PageSize } from './paper.ts';

export interface Printed {
  bytes: Uint8Array;
  pages: number;
  /** What did not come out as written. */
  warnings: string[];
}

/** A PDF that is drawn in millimetres, with our font embedded. */
export class Pdf {
  readonly #document: PDFKit.PDFDocument;
  readonly #fonts: Fonts;
  readonly #letters = new Set<string>();
  #pages = 0;

  constructor(title: string, fonts: Fonts) {
    this.#fonts = fonts;
    this.#document = new PDFDocument({
      autoFirstPage: false,
      // Without this it looks for Helvetica's metrics, which no bundle of ours holds.
      font: '',
      displayTitle: true,
      info: { Title: title, Creator: 'Shamble' },
    });
    for (const [style, bytes] of Object.entries(fonts)) this.#document.registerFont(style, bytes);
  }

  addPage({ width, height }: PageSize): void {
    this.#document.addPage({ size: [width / MM_PER_POINT, height / MM_PER_POINT], margin: 0 });
    this.#pages++;
  }

  /** Draws shapes whose origin is at a point of the page. */
  draw(shapes: readonly Shape[], origin = { x: 0, y: 0 }): void {
    this.#document.save().translate(origin.x / MM_PER_POINT, origin.y / MM_PER_POINT);
    for (const shape of shapes) this.#drawShape(shape);
    this.#document.restore();
  }

  drawPng(png: Uint8Array, { x, y, width, height }: Box): void {
    const size = { width: width / MM_PER_POINT, height: height / MM_PER_POINT };
    this.#document.image(Uint8Array.from(png).buffer, x / MM_PER_POINT, y / MM_PER_POINT, size);
  }

  async finish(warnings: readonly string[]): Promise<Printed> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    await new Promise((resolve, reject) => {
      this.#document.on('data', (chunk) => chunks.push(chunk));
      this.#document.on('end', resolve);
      this.#document.on('error', reject);
      this.#document.end();
    });
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    return { bytes, pages: this.#pages, warnings: [...warnings, ...this.#missingLetters()] };
  }

  #drawShape(shape: Shape): void {
    const document = this.#document;
    const [x, y] = [shape.x / MM_PER_POINT, shape.y / MM_PER_POINT];
    switch (shape.kind) {
      case 'rectangle': {
        const [width, height] = [shape.width / MM_PER_POINT, shape.height / MM_PER_POINT];
        if (shape.radius) document.roundedRect(x, y, width, height, shape.radius / MM_PER_POINT);
        else document.rect(x, y, width, height);
        document.fill(shape.fill);
        break;
      }
      case 'outline':
        document
          .save()
          .translate(x, y)
          .scale(shape.scale / MM_PER_POINT);
        document.lineWidth(shape.weight).lineCap('round').lineJoin('round');
        document.path(shape.path).stroke(shape.stroke).restore();
        break;
      case 'label':
        for (const letter of shape.text) this.#letters.add(letter);
        document
          .font(shape.style)
          .fontSize(shape.size / MM_PER_POINT)
          .fillColor(shape.fill);
        document.text(shape.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
    }
  }

  #missingLetters(): string[] {
    const font = create(this.#fonts.regular);
    const isMissing = (letter: string): boolean =>
      'hasGlyphForCodePoint' in font && !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
    const missing = [...this.#letters].filter(isMissing).slice(0, 20).join(' ');
    return missing ? [`The font lacks these characters, which print as boxes: ${missing}`] : [];
  }
}
