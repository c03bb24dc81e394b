/** A text in the encoding of the bytes that it was decoded from, with their byte order mark. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const marked = `\uFEFF${text}`;
  switch (original[0]) {
    case 0xff:
      return Buffer.from(marked, 'utf16le');
    case 0xfe:
      return Buffer.from(marked, 'utf16le').swap16();
    default:
      return Buffer.from(original[0] === 0xef && original[1] === 0xbb ? marked : text);
  }
}
