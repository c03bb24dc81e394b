import { safeText } from '../../terminal.ts';
import { allFindings, type Finding, fails, helpFor, type Run } from '../run.ts';
import { placeOf, summaryOf } from './pretty.ts';
import { repositoryPath } from './repository-path.ts';

/** Workflow commands, which GitHub Actions shows as annotations on a pull request. */
export function formatGithub(run: Run): string {
  return [
    ...allFindings(run).map((finding) => annotation(finding, run)),
    ...run.unchecked.map(({ message }) => command('error', { title: 'Not checked' }, message)),
    summaryOf(run),
  ].join('\n');
}

function annotation(finding: Finding, run: Run): string {
  const { line, endLine, column, endColumn } = finding;
  const file = repositoryPath(finding.file);
  const mild = finding.severity === 'info' ? 'notice' : 'warning';
  // GitHub takes columns only within one line, and counts the last one as part of the range.
  const columns = line === endLine && { col: column, endColumn: Math.max(column, endColumn - 1) };
  return command(
    fails(finding, run) ? 'error' : mild,
    { file, line, endLine, ...columns, title: finding.code },
    // The job's log shows the message alone, so it repeats the place.
    `${finding.message}\n${placeOf({ file, line, column })}\n${helpFor(finding)}`,
  );
}

function command(name: string, properties: Record<string, string | number>, text: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${encoded(String(value), /[%\n:,]/g)}`,
  );
  return `::${name} ${list.join(',')}::${encoded(text, /[%\n]/g)}`;
}

function encoded(text: string, reserved: RegExp): string {
  return safeText(text).replace(reserved, encodeURIComponent);
}
