import { dirname, join, resolve } from 'node:path';
import { type Surroundings, surroundingsIn, type TemplateGame } from '@shamble/packs/templates';
import { PackFolders } from '../files/pack-folders.ts';
import { namedTarget } from '../files/targets.ts';
import { Project } from '../project.ts';

/** What a new file at this path takes from the pack around it, if there is one. */
export function surroundingsOf(file: string, wanted: TemplateGame | undefined): Surroundings {
  const folder = new PackFolders().enclosing(dirname(resolve(file)));
  if (!folder) return { game: wanted, missions: [] };
  const manifest = namedTarget(join(folder, 'pack.yaml'));
  return surroundingsIn(new Project([manifest]).lint(manifest, { quick: true }), wanted);
}
