import { legacyHookDecode, TextEncoder } from '@exodus/bytes/encoding-lite.js';

export interface DecodedText {
  /** Without a byte order mark. */
  text: string;
  /** The offset of the first character that the encoding does not have. The text is then spoilt. */
  undecodedAt?: number;
}

/**
 * Reads UTF-8, or UTF-16 that has a byte order mark. Nothing in a file tells one code page from
 * another, so a code page is read only when the user names it.
 */
export function decodeText(input: string | Uint8Array, encoding = 'utf-8'): DecodedText {
  if (typeof input === 'string') return { text: input.replace(/^\uFEFF/, '') };
  const text = legacyHookDecode(input, encoding);
  const undecodedAt = text.indexOf('\uFFFD');
  // A replacement character that the file spells out itself takes no more room than it had there.
  return undecodedAt >= 0 && utf8Of(text).length > input.length ? { text, undecodedAt } : { text };
}

export function utf8Of(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
