import { existsSync } from 'node:fs';
import { dirname, extname, relative, resolve, sep } from 'node:path';
import type { Progress } from '@shamble/schema';
import { ContentError } from '@shamble/schema';
import { builtInFile } from '../built-in.ts';
import { UsageError } from '../exit.ts';
import { isIdInPack, type Loaded, loadContent } from '../load.ts';

/** A campaign, and all that it builds on. */
export type CampaignSource = Loaded<'campaign'>;

/** The campaign of a saved one, from the file that it names or else from the built-in packs. */
export function sourceOf({ of }: Progress, savedAt: string): CampaignSource {
  const path = of.file && resolve(dirname(savedAt), of.file);
  if (path && (existsSync(path) || isIdInPack(path))) {
    const loaded = loadContent(path, ['campaign']);
    if (loaded.content.id === of.id) return loaded;
    throw new ContentError(`${path} is now the campaign ${loaded.content.id}, not ${of.id}.`);
  }
  // A campaign that was begun with an owner's pack must not go on with the stand-ins.
  const wasAmended = path && extname(path) === '';
  const builtIn = wasAmended ? undefined : builtInFile(of.id, ['campaign']);
  if (builtIn?.content.kind === 'campaign') return { ...builtIn, content: builtIn.content };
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
