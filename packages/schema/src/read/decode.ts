// Every runtime that we support has these, but the ECMAScript library does not declare them.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodedText {
  /** Without a byte order mark. */
  text: string;
  encoding: Encoding;
}

const BOM = '\uFEFF';

/** Bytes 0x80 to 0x9F. Some Node versions decode this encoding as Latin-1, which lacks them. */
const WINDOWS_1252 = '€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Bytes that are neither UTF-8 nor UTF-16 are taken for Windows-1252, which fits any bytes. */
export function decodeText(input: string | Uint8Array): DecodedText {
  if (typeof input === 'string') {
    return input.startsWith(BOM)
      ? { text: input.slice(1), encoding: 'utf-8-bom' }
      : { text: input, encoding: 'utf-8' };
  }
  const wide = utf16ByteOrder(input);
  if (wide) return { text: new TextDecoder(wide, { fatal: false }).decode(input), encoding: wide };

  const marked = input[0] === 0xef && input[1] === 0xbb && input[2] === 0xbf;
  try {
    return { text: utf8.decode(input), encoding: marked ? 'utf-8-bom' : 'utf-8' };
  } catch {
    const characters = Array.from(
      input.subarray(marked ? 3 : 0),
      (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte),
    );
    return { text: characters.join(''), encoding: 'windows-1252' };
  }
}

/** Writes a text back in the encoding that it came in. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  switch (encoding) {
    case 'utf-8':
      return new TextEncoder().encode(text);
    case 'utf-8-bom':
      return new TextEncoder().encode(BOM + text);
    case 'windows-1252':
      return Uint8Array.from(text, (character) => {
        const index = WINDOWS_1252.indexOf(character);
        return index < 0 ? character.charCodeAt(0) : 0x80 + index;
      });
    default: {
      const marked = BOM + text;
      const view = new DataView(new ArrayBuffer(marked.length * 2));
      for (let index = 0; index < marked.length; index++) {
        view.setUint16(index * 2, marked.charCodeAt(index), encoding === 'utf-16le');
      }
      return new Uint8Array(view.buffer);
    }
  }
}

/** By the byte order mark, or else by the zero half of a first ASCII character, as YAML does. */
function utf16ByteOrder(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const first = bytes[0];
  const second = bytes[1];
  if (second === undefined) return undefined;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

/** Where the first byte that is not UTF-8 lies, in the text as decoded from Windows-1252. */
export function firstInvalidByte(bytes: Uint8Array): number {
  const lossy = new TextDecoder('utf-8', { fatal: false }).decode(bytes);
  return new TextEncoder().encode(lossy.slice(0, lossy.indexOf('\uFFFD'))).length;
}
