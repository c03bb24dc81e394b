// Draws the few SVG elements and attributes that this package writes.

import type { Attributes, Child, Markup } from '../svg/index.ts';
import type { Typesetter } from './typesetter.ts';

const STEP = /(\w+)\(([^)]*)\)/g;

const numbersIn = (text: string | number | undefined): number[] =>
  text === undefined
    ? []
    : String(text)
        .trim()
        .split(/[\s,]+/)
        .map(Number);

function transform(pdf: PDFKit.PDFDocument, steps: string): void {
  for (const [, name, values] of steps.matchAll(STEP)) {
    const [first = 0, second] = numbersIn(values);
    if (name === 'translate') pdf.translate(first, second ?? 0);
    else if (name === 'scale') pdf.scale(first, second ?? first);
    else pdf.rotate(first);
  }
}

function finishPath(pdf: PDFKit.PDFDocument, style: Attributes): void {
  const { fill = '#000000', stroke = 'none' } = style;
  const width = Number(style['stroke-width'] ?? 1);
  const isStroked = stroke !== 'none' && width > 0;
  if (style['fill-opacity'] !== undefined) pdf.fillOpacity(Number(style['fill-opacity']));
  if (isStroked) {
    pdf.lineWidth(width);
    pdf.lineCap(String(style['stroke-linecap'] ?? 'butt') as 'butt').lineJoin('round');
    const [dash, space = dash] = numbersIn(style['stroke-dasharray']);
    if (dash && space)
      pdf.dash(dash, {
        space,
        phase: (dash + space + Number(style['stroke-dashoffset'] ?? 0)) % (dash + space),
      });
  }
  if (fill !== 'none' && isStroked) pdf.fillAndStroke(String(fill), String(stroke));
  else if (isStroked) pdf.stroke(String(stroke));
  else if (fill !== 'none') pdf.fill(String(fill));
  else pdf.addContent('n');
}

function textIn(child: Child): string {
  if (child === undefined || child === false) return '';
  if (typeof child !== 'object') return String(child);
  return 'xml' in child ? textIn(child.children) : child.map(textIn).join('');
}

function paintElement(
  pdf: PDFKit.PDFDocument,
  type: Typesetter,
  { name, attributes, children }: Markup,
): void {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((key) =>
    Number(attributes[key] ?? 0),
  );
  switch (name) {
    case 'path':
      if (attributes.d) finishPath(pdf.path(String(attributes.d)), attributes);
      break;
    case 'rect': {
      const radius = Math.min(Number(attributes.rx ?? 0), width / 2, height / 2);
      finishPath(
        radius > 0 ? pdf.roundedRect(x, y, width, height, radius) : pdf.rect(x, y, width, height),
        attributes,
      );
      break;
    }
    case 'circle':
      finishPath(
        pdf.circle(Number(attributes.cx ?? 0), Number(attributes.cy ?? 0), Number(attributes.r)),
        attributes,
      );
      break;
    case 'text':
      type.write(textIn(children), x, y, attributes);
      break;
    case 'image':
      pdf.rect(x, y, width, height).clip();
      pdf.image(
        String(attributes.href),
        x,
        y,
        attributes.preserveAspectRatio === 'none'
          ? { width, height }
          : { cover: [width, height], align: 'center', valign: 'center' },
      );
      break;
    case 'svg': {
      const [left = 0, top = 0, across = width] = numbersIn(attributes.viewBox);
      pdf.rect(x, y, width, height).clip();
      pdf
        .translate(x, y)
        .scale(width / across)
        .translate(-left, -top);
      paint(pdf, type, children);
      break;
    }
    case 'g':
      paint(pdf, type, children);
  }
}

export function paint(pdf: PDFKit.PDFDocument, type: Typesetter, child: Child): void {
  if (typeof child !== 'object') return;
  if (!('xml' in child)) {
    for (const each of child) paint(pdf, type, each);
    return;
  }
  if (child.name === 'title') return;
  pdf.save();
  if (child.attributes.transform) transform(pdf, String(child.attributes.transform));
  paintElement(pdf, type, child);
  pdf.restore();
}
