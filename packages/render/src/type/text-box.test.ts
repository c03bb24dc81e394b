import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { MM_PER_POINT, widthOf } from './measure.ts';
import { runsOf } from './runs.ts';
import { fitText, labelsOf } from './text-box.ts';
import { wrap } from './wrap.ts';

const box = { x: 5, y: 5, width: 40, height: 20 };
const set = (text: string) =>
  fitText([{ runs: runsOf(text), fill: '#000000' }], box, { points: [10, 6] });

test.each([
  ['regular', 'Regular'],
  ['bold', 'Bold'],
  ['italic', 'It'],
] as const)("%s widths are the font's own", (style, file) => {
  const path = new URL(
    `../../node_modules/source-sans/TTF/SourceSans3-${file}.ttf`,
    import.meta.url,
  );
  const font = create(readFileSync(path));
  const text = 'Wide “illicit” Cœur à Łódź — Зомби, ζόμπι 4+…';
  const advances = [...text].map(
    (letter) => font.glyphForCodePoint(letter.codePointAt(0)).advanceWidth,
  );
  expect(widthOf(text, style, font.unitsPerEm)).toBe(advances.reduce((a, b) => a + b));
});

test('type shrinks before text is cut off', () => {
  const [short, long, endless] = [2, 25, 200].map((words) => set('shamble '.repeat(words)));
  expect(short.labels[0].size).toBeCloseTo(10 * MM_PER_POINT);
  expect(long.labels[0].size).toBeLessThan(short.labels[0].size);
  expect([short.fits, long.fits, endless.fits]).toEqual([true, true, false]);
  expect(endless.labels.at(-1).text).toMatch(/…$/);
});

test('text stays in its box, and text that fits loses no letter', async () => {
  const words = fc.array(fc.stringMatching(/^[WMil.é]{1,40}$/), { maxLength: 20 });
  const property = fc.property(words, (list) => {
    const { labels, fits } = set(list.join(' '));
    for (const { text, style, size, x, y } of labels) {
      expect(x + widthOf(text, style, size)).toBeLessThanOrEqual(45.001);
      expect(y).toBeLessThanOrEqual(25);
    }
    if (fits)
      expect(labels.map(({ text }) => text.replaceAll(' ', '')).join('')).toBe(list.join(''));
  });
  await fc.assert(property, { seed: 5 });
});

test('emphasis is read, and other stars are left', () => {
  expect(runsOf('**Dual.** A *real* */* or 2*3*4').map(({ text, style }) => [text, style])).toEqual(
    [
      ['Dual.', 'bold'],
      [' A ', 'regular'],
      ['real', 'italic'],
      [' */* or 2*3*4', 'regular'],
    ],
  );
});

test('a no-break space after a change of style keeps its width', () => {
  const [bold, rest] = labelsOf(runsOf('**Keep**\u00A03'), 0, 0, 10, '#000');
  expect(rest.x).toBeCloseTo(widthOf(bold.text, 'bold', 10) + widthOf(' ', 'regular', 10));
});

test('a script without spaces breaks between words, and never before its full stop', () => {
  const lines = wrap(runsOf('ゾンビが来る。扉を閉めろ。'), 10, 60).map(([{ text }]) => text);
  expect(lines.join('')).toBe('ゾンビが来る。扉を閉めろ。');
  expect(lines.filter((line) => line.startsWith('。') || line.length > 6)).toEqual([]);
});
