import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultOfFont } from './font.ts';
import { readPicture } from './picture.ts';
import { greyPng } from './testing.ts';

/** The markers of a JPEG of 3 by 2 pixels, with no picture between them. */
const JPEG = Uint8Array.from(
  Buffer.from(
    'ffd8ffe000104a46494600010100000100010000ffc0000b080002000301011100ffda0008010100003f001234ffd9',
    'hex',
  ),
);

test('a PNG and a JPEG give their size', () => {
  expect(readPicture(greyPng(30, 20))).toMatchObject({ width: 30, height: 20 });
  expect(readPicture(JPEG)).toMatchObject({
    width: 3,
    height: 2,
    href: expect.stringMatching(/^data:image\/jpeg/),
  });
});

test('a picture that is cut off anywhere is refused', () => {
  for (const whole of [greyPng(30, 20), JPEG]) {
    for (let length = 0; length < whole.length; length++)
      expect(readPicture(whole.slice(0, length))).toMatch(/damaged/);
  }
});

test('a PNG with any byte changed is refused', () => {
  const whole = greyPng(30, 20);
  for (let at = 0; at < whole.length; at++)
    expect(readPicture(whole.with(at, whole[at] ^ 16))).toBeTypeOf('string');
});

test('another format and too large a picture say so', () => {
  expect(readPicture(Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'))).toBe(
    'it is a GIF file, and not a PNG or JPEG',
  );
  expect(readPicture(greyPng(6001, 1))).toMatch(/6001 by 1 pixels/);
  expect(readPicture(new Uint8Array(9 * 2 ** 20))).toMatch(/larger than 8 MB/);
});

test('a font must be whole, and TrueType or OpenType', () => {
  const file = (path) =>
    readFileSync(new URL(`../../node_modules/source-sans/${path}`, import.meta.url));
  const font = file('TTF/SourceSans3-Regular.ttf');
  expect([font, file('OTF/SourceSans3-Regular.otf')].map(faultOfFont)).toEqual([
    undefined,
    undefined,
  ]);
  expect([5, 100, 100_000].map((length) => faultOfFont(font.subarray(0, length)))).toEqual(
    Array(3).fill('it is damaged or cut off'),
  );
  expect(faultOfFont(greyPng(2, 2))).toMatch(/not one TrueType/);
});
