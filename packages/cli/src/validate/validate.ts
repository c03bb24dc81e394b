import { relative } from 'node:path';
import type { FileReport } from '@shamble/lint';
import { DiskCollections } from '../files/collections.ts';
import { FileError } from '../files/file-error.ts';
import { findTargets, namedTarget, type Target } from '../files/targets.ts';
import { Project } from '../project.ts';
import { findingsOf, type Run, type UncheckedPath } from './run.ts';
import { type Shard, takeShard } from './shard.ts';

export interface ValidateOptions {
  strict?: boolean;
  explain?: boolean;
  shard?: Shard;
  summary?: string;
}

export function validate(paths: readonly string[], options: ValidateOptions): Run {
  const { targets, others, ignored, unreadable } = findTargets(paths, { pages: true });
  const project = new Project(targets);
  const chosen = options.shard ? takeShard(targets, options.shard) : targets;
  const unchecked = unreadable.map((error) => uncheckedPathOf(error.path, error));
  const run: Run = {
    files: [],
    passedOver: [],
    unchecked,
    skipped: 0,
    ignored,
    fixed: 0,
    strict: options.strict ?? false,
  };

  forEachFile(chosen, run, (target) => {
    const report = project.lint(target);
    const walkthrough = options.explain ? report.walkthrough : undefined;
    const mission = options.summary ? missionOf(report) : undefined;
    const findings = findingsOf(report);
    if (!report.foreign) run.files.push({ file: report.file, findings, walkthrough, mission });
    else if (findings.length > 0) run.passedOver.push(...findings);
    else run.skipped += 1;
  });

  // Mistakes in a policy would otherwise let the files under it pass in silence.
  forEachFile(policiesBeyond(targets), run, (target) => {
    const report = project.lint(target);
    const isFaulty = report.diagnostics.some(({ severity }) => severity === 'error');
    if (isFaulty) run.files.push({ file: report.file, findings: findingsOf(report) });
  });
  const diagnostics = (options.shard ? takeShard(others, options.shard) : others).flatMap((other) =>
    project.passedOver(other),
  );
  run.passedOver.push(...findingsOf({ diagnostics, text: '' }));

  // With more shards than files some are empty, and that is no failure.
  const empty = run.files.length === 0 && unchecked.length === 0 && ignored === 0;
  if (empty && !(options.shard && targets.some((target) => mayBeOurs(project, target)))) {
    const file = paths.join(', ');
    const message = `Nothing to check: there is no Shamble file (.yaml or .yml) in ${file}.`;
    unchecked.push({ file, message, cause: 'usage' });
  }
  return run;
}

function missionOf({ content, text, walkthrough }: FileReport): Run['files'][number]['mission'] {
  if (content?.kind === 'mission') return { title: content.title, answer: walkthrough?.answer };
  return !content && /^kind: *["']?mission\b/m.test(text) ? {} : undefined;
}

/** The `shamble.yaml` files that govern these files, and are not among them. */
function policiesBeyond(targets: readonly Target[]): Target[] {
  const collections = new DiskCollections();
  const governing = new Set(targets.flatMap(({ path }) => collections.above(path) ?? []));
  for (const { path } of targets) governing.delete(path);
  return [...governing].map((path) => namedTarget(relative('.', path)));
}

/** One file's trouble, even a fault of ours, never hides the others. */
function forEachFile(targets: readonly Target[], run: Run, step: (target: Target) => void): void {
  for (const target of targets) {
    try {
      step(target);
    } catch (error) {
      if (run.unchecked.some(({ file }) => file === target.name)) continue;
      run.unchecked.push(uncheckedPathOf(target.name, error));
    }
  }
}

function uncheckedPathOf(file: string, error: unknown): UncheckedPath {
  if (error instanceof FileError) return { file, message: error.message, cause: 'usage' };
  const detail = error instanceof Error ? error.stack : String(error);
  const message = `Shamble failed on ${file}, and the fault is its own. Please report this.\n${detail}`;
  return { file, message, cause: 'fault' };
}

function mayBeOurs(project: Project, target: Target): boolean {
  try {
    return !project.lint(target, { quick: true }).foreign;
  } catch {
    // The shard that holds this file reports it.
    return true;
  }
}
