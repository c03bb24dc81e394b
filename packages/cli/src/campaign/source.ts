import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { builtInLibrary } from '@shamble/packs';
import {
  type Campaign,
  type Catalog,
  catalogFor,
  filesOf,
  type Library,
  type Progress,
} from '@shamble/schema';
import { ContentRefusal, UsageError } from '../exit.ts';
import { loadContent } from '../load.ts';

/** A campaign, and all that it builds on. */
export interface CampaignSource {
  readonly content: Campaign;
  readonly library: Library;
  readonly catalog: Catalog;
  readonly pack: string | undefined;
  /** Its file, unless it is built in. */
  readonly path?: string;
}

export function builtInCampaign(id: string): CampaignSource | undefined {
  for (const [pack, files] of builtInLibrary) {
    const content = filesOf(files, 'campaign').find((file) => file.content.id === id)?.content;
    if (!content) continue;
    const catalog = catalogFor(builtInLibrary, content.uses, pack);
    return { content, library: builtInLibrary, catalog, pack };
  }
  return undefined;
}

/** The campaign of a saved one, from the file that it names or else from the built-in packs. */
export function sourceOf({ of }: Progress, savedAt: string): CampaignSource {
  const path = of.file && resolve(dirname(savedAt), of.file);
  if (path && existsSync(path)) {
    const loaded = loadContent(path, ['campaign']);
    if (loaded.content.id === of.id) return { ...loaded, path };
    throw new ContentRefusal(`${path} is now the campaign ${loaded.content.id}, not ${of.id}.`);
  }
  const builtIn = builtInCampaign(of.id);
  if (builtIn) return builtIn;
  throw new UsageError(
    `The campaign ${of.id} is not ${path ? `at ${path}` : 'built in'}. In ${savedAt}, set of.file to its path.`,
  );
}

/** How a save at this path names its campaign. The two can then be moved together. */
export function referenceTo(
  { content, pack, path }: CampaignSource,
  savedAt: string,
): Progress['of'] {
  const file = path && relative(dirname(savedAt), path).replaceAll(sep, '/');
  return { id: content.id, ...(pack && { pack }), ...(file && { file }) };
}
