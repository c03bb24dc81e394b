import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Subject } from '@shamble/engine';
import { type Report, storedReport } from '@shamble/render';
import { findTargets } from '../../src/files/targets.ts';
import { Project } from '../../src/project.ts';

const CONTENT = join(import.meta.dirname, '../../../../content');

/** A mission or set-up in content/, and where its records are kept. */
export interface Shipped {
  /** `<pack>/<id>`. */
  readonly name: string;
  readonly subject: Subject;
  readonly resultsPath: string;
  readonly replayPath: string;
}

/** The committed results, unless they are missing or stale. */
export function recordedReport({ subject, resultsPath }: Shipped): Report | undefined {
  if (!existsSync(resultsPath)) return undefined;
  return storedReport(JSON.parse(readFileSync(resultsPath, 'utf8')), subject);
}

function packFolderOf(path: string): string {
  const folder = dirname(path);
  return folder === CONTENT || existsSync(join(folder, 'pack.yaml'))
    ? folder
    : packFolderOf(folder);
}

/** Every mission and set-up that ships, those of the community too. */
export function findShipped(): Shipped[] {
  const targets = findTargets([CONTENT]).targets.filter(({ path }) =>
    /^kind: ["']?(mission|setup)\b/m.test(readFileSync(path, 'utf8')),
  );
  const project = new Project(targets);
  return targets.map((target) => {
    const { content, catalog, pack } = project.lint(target, { quick: true });
    if (!catalog || (content?.kind !== 'mission' && content?.kind !== 'setup')) {
      throw new Error(`${target.name} is not valid. Run: shamble validate ${target.name}`);
    }
    const folder = packFolderOf(target.path);
    return {
      name: `${pack}/${content.id}`,
      subject: { content, catalog, pack, seating: {} },
      resultsPath: join(folder, 'results', `${content.id}.json`),
      replayPath: join(folder, 'replays', `${content.id}.yaml`),
    };
  });
}
