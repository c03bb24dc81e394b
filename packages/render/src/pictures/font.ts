const SIGNATURES = ['\0\u0001\0\0', 'true', 'OTTO'];
const TABLE = { first: 12, size: 16 };

/** Why a file cannot serve as a font, if it cannot. */
export function faultOfFont(bytes: Uint8Array): string | undefined {
  if (!SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    return 'it is not one TrueType (.ttf) or OpenType (.otf) font';
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isWhole = (at: number): boolean =>
    at + TABLE.size <= bytes.length &&
    view.getUint32(at + 8) + view.getUint32(at + 12) <= bytes.length;
  const count = bytes.length < TABLE.first ? 0 : view.getUint16(4);
  const tables = Array.from({ length: count }, (_, index) => TABLE.first + index * TABLE.size);
  return count > 0 && tables.every(isWhole) ? undefined : 'it is damaged or cut off';
}
