import { groupBy } from '@shamble/schema/internal';

/** Before compression. A site with many fan packs must not fill a phone on the first visit. */
const UP_FRONT_BYTES = 30_000_000;

const AUTHORS_FILES =
  /^(editor|schemas|checks|reference|previews|authors)\/|^(feed|sitemap-\w+)\.xml$/;
/** What makes a PDF is large, and few visitors ask for one. */
const PDF_FILES = /^_astro\/(sheet-pdf|SourceSans3-|index_bg)/;
const PACK_FILE = /^(?:missions|campaigns|setups|packs|pictures)\/([^/]+)\//;

interface SizedFile {
  address: string;
  bytes: number;
}

/**
 * The addresses to store on the first visit. Authors' files wait until they are used, and so do the
 * largest packs once the budget is spent. A pack is stored whole or not at all.
 */
export function storedUpFront(files: readonly SizedFile[], budget = UP_FRONT_BYTES): string[] {
  const wanted = files.filter(
    ({ address }) => !AUTHORS_FILES.test(address) && !PDF_FILES.test(address),
  );
  const byPack = new Map(groupBy(wanted, ({ address }) => PACK_FILE.exec(address)?.[1] ?? ''));
  const stored = byPack.get('') ?? [];
  byPack.delete('');
  for (const pack of [...byPack.values()].sort((a, b) => bytesOf(a) - bytesOf(b))) {
    if (bytesOf(stored) + bytesOf(pack) <= budget) stored.push(...pack);
  }
  return stored.map(({ address }) => address);
}

function bytesOf(files: readonly SizedFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
