import { builtInLibrary } from '@shamble/packs';
import { builtInSources } from '@shamble/packs/sources';
import { type Library, type Pack, readPack, withPacks } from '@shamble/schema';
import { utf8Of } from '@shamble/schema/internal';

type Texts = ReadonlyMap<string, string>;

/** The root of the site that serves the editor. */
export const site = new URL('../', document.baseURI).href;

async function fetchPublished(): Promise<Texts> {
  const response = await fetch('packs.json').catch(() => undefined);
  const texts: Record<string, string> = response?.ok ? await response.json() : {};
  return new Map(Object.entries(texts));
}

const published = await fetchPublished();
const shipped: Texts = new Map([...builtInSources, ...published]);

/** The files of a pack that the site has, by their paths inside it. */
export function shippedFiles(pack: string): Texts {
  const own = [...shipped].filter(([path]) => path.startsWith(`${pack}/`));
  return new Map(own.map(([path, text]) => [path.slice(pack.length + 1), text]));
}

function publishedPack(folder: string): Pack[] {
  const files = [...shippedFiles(folder)].map(([path, text]) => ({ path, bytes: utf8Of(text) }));
  return [readPack({ files }).parse().pack ?? []].flat();
}

const publishedFolders = new Set([...published.keys()].map((path) => path.replace(/\/.*/, '')));

/** Every pack that a draft can build on. */
export const library: Library = withPacks(
  builtInLibrary,
  [...publishedFolders].flatMap(publishedPack),
);
