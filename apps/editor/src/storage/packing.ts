// A draft as a short text, for the browser's store and for links. Old ones must open for ever.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { type Bundle, textsIn } from '../draft/contents.ts';

/** Raise it when the packed form changes, and keep reading the earlier ones. */
const PACKING_FORMAT = 1;

/** Something that cannot be opened, with the reason in words for the author. */
export class Unopenable extends Error {}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** The format, a dot, and the deflated JSON in base64url. Pictures and fonts are left out. */
export function pack({ files, active }: Bundle): string {
  const json = JSON.stringify({ active, files: [...textsIn(files)] });
  return `${PACKING_FORMAT}.${toBase64Url(deflateSync(strToU8(json)))}`;
}

function isFile(entry: unknown): entry is [string, string] {
  return (
    Array.isArray(entry) && entry.length === 2 && entry.every((part) => typeof part === 'string')
  );
}

function decode(body: string): Bundle | undefined {
  try {
    const { active, files } = JSON.parse(strFromU8(inflateSync(fromBase64Url(body))));
    const isSound = typeof active === 'string' && files.every(isFile);
    return isSound ? { active, files: new Map(files) } : undefined;
  } catch {
    return undefined;
  }
}

export function unpack(text: string): Bundle {
  const [format, body = ''] = text.split('.');
  if (Number(format) > PACKING_FORMAT)
    throw new Unopenable('It was made by a newer version of Shamble.');
  const bundle = decode(body);
  if (!bundle) throw new Unopenable('It is damaged or cut short.');
  return bundle;
}

/**
 * The packed draft in a link's fragment, if it is a share link. Mail and chat programs escape
 * characters, break long lines and add punctuation, none of which a packed draft has.
 */
export function packedIn(fragment: string): string | undefined {
  let text = fragment;
  for (let depth = 0; depth < 3; depth++)
    text = text.replace(/%([\da-f]{2})/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  const rest = /^#+share\b=?(.*)/is.exec(text)?.[1]?.replace(/\s/g, '');
  return rest === undefined ? undefined : (/^\d+\.[\w-]*/.exec(rest)?.[0] ?? '');
}
