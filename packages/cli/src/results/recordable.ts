import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Subject } from '@shamble/engine';
import { readResults } from '@shamble/lint';
import { type Report, storedReport } from '@shamble/render';
import { ContentError } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { PackFolders } from '../files/pack-folders.ts';
import { findTargets, type Target } from '../files/targets.ts';
import { Project } from '../project.ts';

/** A mission or set-up of a pack, and where its results are kept. */
export interface Recordable {
  /** `<pack>/<id>`. */
  readonly name: string;
  readonly target: Target;
  readonly subject: Subject;
  /** That of its pack. */
  readonly folder: string;
  readonly resultsPath: string;
}

/** The recorded results, unless they are missing or stale. */
export function recordedReport({ subject, resultsPath }: Recordable): Report | undefined {
  const stored = existsSync(resultsPath) ? readResults(readFileSync(resultsPath)) : undefined;
  return stored && storedReport(stored, subject);
}

/** Every mission and set-up of a pack in these files and folders. All must be fit to play. */
export function findRecordable(paths: readonly string[]): Recordable[] {
  const { targets, unreadable } = findTargets(paths);
  if (unreadable[0]) throw unreadable[0];
  const project = new Project(targets);
  const packs = new PackFolders();
  const faulty: string[] = [];
  const found = targets.flatMap((target) => {
    const folder = packs.enclosing(dirname(target.path));
    if (!folder && !target.foundIn) {
      throw new UsageError(
        `${target.name} lies in no pack, and results are kept in a pack's folder.`,
      );
    }
    if (!folder) return [];
    const { content, catalog, pack, diagnostics } = project.lint(target, { quick: true });
    if (diagnostics.some(({ severity, byPolicy }) => severity === 'error' && !byPolicy)) {
      faulty.push(target.name);
    }
    if (!catalog || (content?.kind !== 'mission' && content?.kind !== 'setup')) return [];
    return {
      name: `${pack}/${content.id}`,
      target,
      subject: { content, catalog, pack, seating: {} },
      folder,
      resultsPath: join(folder, 'results', `${content.id}.json`),
    };
  });
  if (faulty.length === 0) return found;
  throw new ContentError(
    `Mend the errors first. To see them: shamble validate ${faulty.join(' ')}`,
  );
}
