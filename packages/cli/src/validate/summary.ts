import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { counted } from '@shamble/schema/internal';
import { UsageError } from '../exit.ts';
import { onDisk } from '../files/file-error.ts';
import { fails, type Run } from './run.ts';

type CheckedFile = Run['files'][number];

const VERDICTS = {
  finishable: 'Can be finished',
  depends: 'Cannot always be finished',
  unfinishable: 'Cannot be finished',
  undecided: 'Not decided',
};

/** The absolute paths that differ from a git revision, new files among them. */
export function changedSince(revision: string): Set<string> {
  const git = (...args: string[]): string => {
    const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], {
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (status === 0) return stdout;
    throw new UsageError(
      `Git does not know the revision "${revision}" here. It may need fetching.`,
    );
  };
  const root = resolve(git('rev-parse', '--show-cdup').trim());
  const changed = git('-C', root, 'diff', '-z', '--name-only', '--end-of-options', revision, '--');
  const added = git('-C', root, 'ls-files', '-z', '--others', '--exclude-standard');
  return new Set((changed + added).split('\0').map((path) => resolve(root, path)));
}

/** Adds a Markdown table of the missions, or of those that changed, to the end of a file. */
export function appendSummary(file: string, run: Run, changed: Set<string> | undefined): void {
  const rows = run.files
    .filter(({ file, mission }) => mission && (!changed || changed.has(resolve(file))))
    .map((each) => `| ${cellsOf(each, run).join(' | ')} |`);
  const table = ['| Mission | File | Verdict | Checks |', '| --- | --- | --- | --- |', ...rows];
  const body =
    rows.length > 0 ? table.join('\n') : `No mission ${changed ? 'has changed' : 'was checked'}.`;
  const text = `### ${changed ? 'Changed missions' : 'Missions'}\n\n${body}\n\n`;
  onDisk('write', file, () => appendFileSync(file, text));
}

function cellsOf({ file, mission, findings }: CheckedFile, run: Run): string[] {
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? counted(length, severity) : [];
  });
  const outcome = findings.some((finding) => fails(finding, run)) ? '**Fails**' : 'Passes';
  return [
    plain(mission?.title ?? ''),
    plain(file),
    mission?.answer ? VERDICTS[mission.answer] : 'Not searched, for its errors',
    counts.length > 0 ? `${outcome}: ${counts.join(', ')}` : outcome,
  ];
}

/** An author's text must not become a link, a picture, a tag or another cell. */
function plain(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|&~:@#$]/g, '\\$&');
}
