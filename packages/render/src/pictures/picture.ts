import { unzlibSync } from 'fflate';
import { imageSize } from 'image-size';
import { crc32 } from './crc32.ts';

export const PICTURE_LIMITS = { megabytes: 8, pixels: 6000 } as const;

/** A PNG or JPEG that can be drawn. */
export interface Picture {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Its address, which holds its bytes unless it is served. */
  readonly href: string;
}

const MEDIA_TYPES: Readonly<Record<string, string>> = { png: 'image/png', jpg: 'image/jpeg' };
const DAMAGED = 'it is damaged or cut off';

/** Every chunk that the picture needs must be sound and unpack, or a PDF would fail halfway. */
function isWholePng(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const packed = new Uint8Array(bytes.length);
  let filled = 0;
  if (view.getUint8(0) !== 0x89) return false;
  for (let at = 8; at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) return false;
    if (/^[A-Z]/.test(type) && crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end))
      return false;
    if (type === 'IEND') return unzlibSync(packed.subarray(0, filled)).length > 0;
    if (type !== 'IDAT') continue;
    packed.set(bytes.subarray(at + 8, end), filled);
    filled += end - at - 8;
  }
  return false;
}

/** The marker of the end must follow that of the last scan. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  const last = (marker: number): number =>
    bytes.findLastIndex((byte, at) => byte === marker && bytes[at - 1] === 0xff);
  const scan = last(0xda);
  return scan > 0 && last(0xd9) > scan;
}

/** An address that holds the bytes of a PNG or JPEG. */
export function pictureHref(bytes: Uint8Array): string {
  const type = MEDIA_TYPES[imageSize(bytes).type ?? ''];
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `data:${type};base64,${btoa(binary)}`;
}

function read(bytes: Uint8Array): Picture | string {
  const { megabytes, pixels } = PICTURE_LIMITS;
  if (bytes.length > megabytes * 2 ** 20) return `it is larger than ${megabytes} MB`;
  const { type = '', width, height, orientation = 1 } = imageSize(bytes);
  if (!MEDIA_TYPES[type]) return `it is a ${type.toUpperCase()} file, and not a PNG or JPEG`;
  if (Math.max(width, height) > pixels)
    return `it is ${width} by ${height} pixels, and no side may pass ${pixels}`;
  if (width * height === 0 || !(type === 'png' ? isWholePng(bytes) : isWholeJpeg(bytes)))
    return DAMAGED;
  let href: string | undefined;
  return {
    // A camera that was held upright says so, and does not turn the pixels.
    ...(orientation > 4 ? { width: height, height: width } : { width, height }),
    get href() {
      href ??= pictureHref(bytes);
      return href;
    },
  };
}

const known = new WeakMap<Uint8Array, Picture | string>();

/** The picture that a file holds, or why it holds none. */
export function readPicture(bytes: Uint8Array): Picture | string {
  let reading = known.get(bytes);
  try {
    reading ??= read(bytes);
  } catch {
    reading = 'it is not a PNG or JPEG, or it is damaged';
  }
  known.set(bytes, reading);
  return reading;
}
