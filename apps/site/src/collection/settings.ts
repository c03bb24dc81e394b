import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, delimiter, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COLLECTION_FILE, collectionIn } from '@shamble/lint';
import { titleFor } from '@shamble/packs/templates';
import { type Collection, ContentError, FORMAT } from '@shamble/schema';

export const ROOT = resolve(fileURLToPath(new URL('../../../..', import.meta.url)));
/** The built-in packs, and Shamble's own collection. */
export const CONTENT = join(ROOT, 'content');

/** What is known before any pack is read: `shamble.yaml`, and the environment above it. */
export interface Settings {
  folder: string;
  /** The sound parts of `shamble.yaml`. Its mistakes are reported with those of the packs. */
  collection: Collection;
  /** Folders of more packs, which lead the site. */
  outside: string[];
  /** The site's whole address, ending in a slash. */
  address: string | undefined;
  /** Its path, with a slash at each end. */
  base: string;
  /** The path of the logo on the disk, if it is there. */
  logo: string | undefined;
  isStrict: boolean;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const folder = resolve(ROOT, env.SHAMBLE_COLLECTION || CONTENT);
  const file = join(folder, COLLECTION_FILE);
  const collection = (existsSync(file) && collectionIn(readFileSync(file))) || {
    format: FORMAT,
    kind: 'collection',
    title: titleFor(basename(folder)) || 'Shamble',
  };
  const written = env.SHAMBLE_SITE || collection.address;
  if (written && !(/^https?:\/\//.test(written) && URL.canParse(written))) {
    throw new ContentError(`The site's address must start with "https://", unlike "${written}".`);
  }
  const path = env.SHAMBLE_BASE ?? (written ? new URL(written).pathname : '');
  const base = `/${path}/`.replace(/\/+/g, '/');
  const outside = (env.SHAMBLE_PACKS ?? '').split(delimiter).filter(Boolean);
  return {
    folder,
    collection,
    outside: outside.map((each) => resolve(ROOT, each)),
    address: written && new URL(base, written).href,
    base,
    logo: collection.logo && fileInside(folder, collection.logo),
    isStrict: Boolean(env.SHAMBLE_STRICT),
  };
}

/** A link that leads out of the folder would publish somebody's own file. */
function fileInside(folder: string, path: string): string | undefined {
  if (!existsSync(join(folder, path))) return undefined;
  const file = realpathSync(join(folder, path));
  return file.startsWith(realpathSync(folder) + sep) ? file : undefined;
}
