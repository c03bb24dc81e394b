import type { Catalog, Pack } from '@shamble/schema';
import { ownPack, type Written } from '../languages/index.ts';
import { type Picture, readPicture } from './picture.ts';

/** Where a file lies, which is where the paths in it start. */
export interface Home {
  readonly pack: Pack | undefined;
  /** The file's path in the pack. */
  readonly path: string;
}

export function homeOf(file: Written & { readonly kind?: string }, catalog: Catalog): Home {
  const isIt = ({ content }: Pack['files'][number]): boolean =>
    content.kind === file.kind && 'id' in content && content.id === file.id;
  const pack =
    catalog.packs.find(({ files }) => files.some(({ content }) => content === file)) ??
    ownPack(file, catalog);
  return { pack, path: pack?.files.find(isIt)?.path ?? '' };
}

function joined(folder: readonly string[], path: string): string {
  const steps = [...folder];
  for (const step of path.normalize().split(/[/\\]/)) {
    if (step === '..' && steps.length > 0) steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** A picture or font beside the file that names it, or else by its path from the pack's folder. */
export function findAsset(
  { pack, path: from }: Home,
  path: string,
): { path: string; bytes: Uint8Array } | undefined {
  const wanted = [joined(from.split('/').slice(0, -1), path), joined([], path)];
  // macOS spells accents in the names of files as two characters.
  for (const each of wanted.flatMap((one) => [one, one.normalize('NFD')])) {
    const bytes = pack?.assets?.get(each);
    if (bytes) return { path: each, bytes };
  }
  return undefined;
}

export interface PictureOptions {
  /** Where a pack's picture is served. Without this, a drawing holds its bytes. */
  readonly addressOf?: ((pack: string, path: string) => string) | undefined;
}

/** The picture at a path, or why there is none. */
export function findPicture(
  home: Home,
  path: string,
  { addressOf }: PictureOptions = {},
): Picture | string {
  const asset = findAsset(home, path);
  if (!asset || !home.pack) return 'there is no such file in the pack';
  const picture = readPicture(asset.bytes);
  if (typeof picture === 'string' || !addressOf) return picture;
  return {
    width: picture.width,
    height: picture.height,
    href: addressOf(home.pack.manifest.id, asset.path),
  };
}

/** The fonts that a file and its packs supply for what ours lacks, its own first. */
export function fontsOf(
  file: Written & { readonly font?: string | undefined },
  catalog: Catalog,
): Uint8Array[] {
  const named = [
    { home: homeOf(file, catalog), font: file.font },
    ...catalog.packs
      .toReversed()
      .map((pack) => ({ home: { pack, path: '' }, font: pack.manifest.font })),
  ];
  return named.flatMap(({ home, font }) => (font && findAsset(home, font)?.bytes) || []);
}
