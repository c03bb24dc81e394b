import { FileError } from '../files/file-error.ts';
import { findTargets, type Target } from '../files/targets.ts';
import { Project } from '../project.ts';
import { findingsOf, type Run, type UncheckedPath } from './run.ts';
import { type Shard, takeShard } from './shard.ts';

export interface ValidateOptions {
  strict?: boolean;
  explain?: boolean;
  shard?: Shard;
}

export function validate(paths: readonly string[], options: ValidateOptions): Run {
  const { targets, unreadable } = findTargets(paths);
  const project = new Project(targets);
  const chosen = options.shard ? takeShard(targets, options.shard) : targets;
  const unchecked = unreadable.map((error) => uncheckedPathOf(error.path, error));
  const run: Run = { files: [], unchecked, skipped: 0, fixed: 0, strict: options.strict ?? false };

  forEachFile(chosen, run, (target) => {
    const report = project.lint(target);
    const walkthrough = options.explain ? report.walkthrough : undefined;
    if (report.foreign) run.skipped += 1;
    else run.files.push({ file: report.file, findings: findingsOf(report), walkthrough });
  });

  // With more shards than files some are empty, and that is no failure.
  const empty = run.files.length === 0 && unchecked.length === 0;
  if (empty && !(options.shard && targets.some((target) => mayBeOurs(project, target)))) {
    const file = paths.join(', ');
    const message = `Nothing to check: there is no Shamble file (.yaml or .yml) in ${file}.`;
    unchecked.push({ file, message, cause: 'usage' });
  }
  return run;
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
