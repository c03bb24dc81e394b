import { Zlib } from 'fflate';
import { crc32 } from '../pictures/crc32.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const RGBA = { depth: 8, colorType: 6 };
const UP_FILTER = 2;

const bytesOf = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bytesOf(data.length), ...[...type].map((letter) => letter.charCodeAt(0))]);
  bytes.set(data, 8);
  bytes.set(bytesOf(crc32(bytes.subarray(4, -4))), data.length + 8);
  return bytes;
}

/** Undoes the rasteriser's multiplying of each colour by its opacity. */
function unmultiply(pixels: Uint8Array): void {
  for (let at = 3; at < pixels.length; at += 4) {
    const alpha = pixels[at] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at - 3; channel < at; channel++)
      pixels[channel] = ((pixels[channel] ?? 0) * 255) / alpha;
  }
}

/** A PNG of bands of pixels. Encoders that take a whole picture would need all its pixels in memory. */
export function pngFile(
  width: number,
  height: number,
  dotsPerMetre: number | undefined,
  bands: Iterable<Uint8Array>,
): Uint8Array {
  const density = dotsPerMetre && bytesOf(Math.round(dotsPerMetre));
  const parts = [
    Uint8Array.from(SIGNATURE),
    chunk('IHDR', [...bytesOf(width), ...bytesOf(height), RGBA.depth, RGBA.colorType, 0, 0, 0]),
    ...(density ? [chunk('pHYs', [...density, ...density, 1])] : []),
  ];
  const zlib = new Zlib({ level: 2 }, (data) => parts.push(chunk('IDAT', data)));
  const length = width * 4;
  let above: Uint8Array = new Uint8Array(length);
  for (const pixels of bands) {
    unmultiply(pixels);
    const filtered = new Uint8Array(pixels.length + pixels.length / length);
    for (let from = 0, to = 0; from < pixels.length; from += length) {
      filtered[to++] = UP_FILTER;
      const row = pixels.subarray(from, from + length);
      for (let at = 0; at < length; at++) filtered[to++] = (row[at] ?? 0) - (above[at] ?? 0);
      above = row;
    }
    zlib.push(filtered);
  }
  zlib.push(new Uint8Array(), true);
  parts.push(chunk('IEND', []));

  const file = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  parts.reduce((at, part) => {
    file.set(part, at);
    return at + part.length;
  }, 0);
  return file;
}
