// A draft as a short text, for the browser's store and for links. Old ones must open for ever.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export interface Bundle {
  readonly files: ReadonlyMap<string, string>;
  /** The file that is open. */
  readonly active: string;
}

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

/** The format, a dot, and the deflated JSON in base64url. */
export function pack({ files, active }: Bundle): string {
  const json = JSON.stringify({ active, files: [...files] });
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
    const isSound = typeof active === 'string' && files.length > 0 && files.every(isFile);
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
