import { dirname, join, resolve } from 'node:path';
import { type Edition, editions } from '@shamble/packs/templates';
import { packsInUse } from '@shamble/schema';
import { PackFolders } from '../files/pack-folders.ts';
import { namedTarget } from '../files/targets.ts';
import { Project } from '../project.ts';

/** The edition of the pack in which a new file would lie, if there is one. */
export function editionAround(file: string): Edition | undefined {
  const folder = new PackFolders().enclosing(dirname(resolve(file)));
  if (!folder) return undefined;
  const manifest = namedTarget(join(folder, 'pack.yaml'));
  const { content, library } = new Project([manifest]).lint(manifest, { quick: true });
  if (content?.kind !== 'pack' || !library) return undefined;
  const inUse = packsInUse(library, [content.id]).map((pack) => pack.manifest.id);
  return editions.find((edition) => inUse.includes(edition));
}
