import { ContentError, roleOf } from '@shamble/schema';
import { unzipSync } from 'fflate';
import { PICTURE_LIMITS, type Picture, readPicture } from '../pictures/picture.ts';
import { ART_FOLDERS, ART_PACKS } from './names.ts';

/** The files of the art packs that a user holds, by `folder/file` in lower case, without an ending. */
export type Art = ReadonlyMap<string, Uint8Array>;

interface File {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Several times what the largest art pack unpacks to. */
const MOST_BYTES = 64 * 2 ** 20;

function nameOf(path: string): string | undefined {
  const steps = path.toLowerCase().split(/[/\\]/);
  const folder = steps.findLast((step) => ART_FOLDERS.includes(step));
  // An installed pack has a folder for each piece, with a picture for each turn.
  const file = steps.at(-1) === 'r_0.png' ? steps.at(-2) : steps.at(-1);
  const [, piece] = /^(?!\.|r_\w+\.png$)(.+)\.(?:png|jpe?g)$/.exec(file ?? '') ?? [];
  return folder && piece && `${folder}/${piece}`;
}

function unzipped({ path, bytes }: File): File[] {
  let room = MOST_BYTES;
  const isWanted = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!nameOf(name) || originalSize > PICTURE_LIMITS.megabytes * 2 ** 20) return false;
    room -= originalSize;
    return room >= 0;
  };
  try {
    return Object.entries(unzipSync(bytes, { filter: isWanted })).map(([path, bytes]) => ({
      path,
      bytes,
    }));
  } catch {
    throw new ContentError(`${path} is not a zip file, or it is damaged.`);
  }
}

/**
 * Reads the Map Editor's art packs from their zips, or from their files. Throws a `ContentError` if
 * a zip is damaged, or if there is no pack among them.
 */
export function readArt(files: readonly File[]): { art: Art; warnings: string[] } {
  const art = new Map<string, Uint8Array>();
  const warnings: string[] = [];
  for (const file of files) {
    const isZip = /\.zip$/i.test(file.path);
    const inside = isZip ? unzipped(file) : [file];
    if (inside.length === 0)
      warnings.push(`${file.path} holds no art for a box that Shamble knows.`);
    for (const each of inside) {
      const name = nameOf(each.path);
      if (!name) continue;
      const { bytes } = each;
      const picture = readPicture(bytes);
      if (typeof picture === 'string') warnings.push(`${each.path} is left out: ${picture}.`);
      else art.set(name, bytes);
    }
  }
  if (art.size > 0) return { art, warnings };
  throw new ContentError(
    [
      ...warnings,
      'No art was found. A pack of the Map Editor is a zip with one folder, such as G-Zombicide or G-Zombicide-A5-2E.',
    ].join(' '),
  );
}

/** Whether a file is the zip of an art pack, and not that of a pack of ours with art in it. */
export function isArtPack({ path, bytes }: File): boolean {
  const names: string[] = [];
  const note = ({ name }: { name: string }): boolean => {
    names.push(name);
    return false;
  };
  try {
    if (/\.zip$/i.test(path)) unzipSync(bytes, { filter: note });
  } catch {
    return false;
  }
  return names.some(nameOf) && !names.some((name) => roleOf(name) === 'yaml');
}

/** The packs that some art is from. */
export function artPacksIn(
  art: Art | undefined,
): { folder: string; title: string; pictures: number }[] {
  const names = [...(art?.keys() ?? [])];
  return ART_PACKS.map(({ folder, title }) => ({
    folder,
    title,
    pictures: names.filter((name) => name.startsWith(`${folder}/`)).length,
  })).filter(({ pictures }) => pictures > 0);
}

/** The first of these names that has a picture. */
export function findArt(
  art: Art | undefined,
  names: readonly string[],
): { name: string; picture: Picture } | undefined {
  for (const name of names) {
    const bytes = art?.get(name);
    const picture = bytes && readPicture(bytes);
    if (typeof picture === 'object') return { name, picture };
  }
  return undefined;
}
