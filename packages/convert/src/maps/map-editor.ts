// The Zombicide Map Editor's `.map`: a line for each picture or label, with four fields.
import type { LeftOut } from '../listing.ts';
import {
  type Label,
  type LaidPicture,
  type Picture,
  type PictureMap,
  turnedSize,
  withoutTurn,
} from './picture-map.ts';

const LINE = /^(.*);(tile|zone|chip|text);(-?\d+(?:\.\d+)?)x(-?\d+(?:\.\d+)?);[\d.]*\s*$/;
const TILE_STEP = 25;

export const isMapEditorText = (text: string): boolean =>
  text.split(/\r\n?|\n/).some((line) => LINE.test(line));

export function parseMapEditor(text: string): PictureMap & { unread: LeftOut[] } {
  const [pictures, labels, unread]: [Picture[], Label[], LeftOut[]] = [[], [], []];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const [, first = '', layer, left, top] = LINE.exec(written) ?? [];
    const [line, x, y] = [index + 1, Number(left), Number(top)];
    const angle = Number(/\/r_(\d+)\.png$/i.exec(first)?.[1] ?? 0);
    if (layer === 'text')
      labels.push({ x, y, line, text: first.replaceAll('\\;', ';').replaceAll('\\n', '\n') });
    else if (layer)
      pictures.push({
        asset: withoutTurn(first.trim()),
        isTile: layer === 'tile',
        angle,
        line,
        // Its corner is that of the picture after turning.
        centreFor(size) {
          const [width, height] = turnedSize(size, angle);
          return { x: x + width / 2, y: y + height / 2 };
        },
      });
    else if (written.trim())
      unread.push({ line, text: written, reason: 'it is neither a picture nor a label' });
  }
  return { pictures, labels, texts: {}, unread };
}

export function makeMapEditor({ pictures, labels }: PictureMap<LaidPicture>): string {
  const place = (x: number, y: number): string => `${Math.round(x)}x${Math.round(y)}`;
  const lines = [
    ...pictures.map(({ asset, isTile, angle, centre, size }) => {
      const [width, height] = turnedSize(size, angle);
      const corner = place(centre.x - width / 2, centre.y - height / 2);
      return `/${asset}/r_${angle}.png;${isTile ? 'tile' : 'chip'};${corner};${isTile ? TILE_STEP : 0}`;
    }),
    ...labels.map(({ text, x, y }) => {
      // A backslash at the end would hide the semicolon after it.
      const words = text.replaceAll(';', '\\;').replace(/\r?\n/g, '\\n').replace(/\\$/, '\\ ');
      return `${words};text;${place(x, y)};0`;
    }),
  ];
  return `${lines.join('\n')}\n`;
}
