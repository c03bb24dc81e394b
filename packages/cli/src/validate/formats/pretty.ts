import { counted } from '@shamble/schema/internal';
import stringWidth from 'fast-string-width';
import { type Colors, safeLine, safeText } from '../../terminal.ts';
import { allFindings, type Finding, helpFor, type Run } from '../run.ts';

const SEVERITY_COLORS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

export function formatPretty(run: Run, colors: Colors): string {
  const findings = allFindings(run).map((finding) => describeFinding(finding, colors));
  const routes = run.files.flatMap((checked) => describeRoute(checked, colors));
  return [...routes, ...findings, summaryOf(run)].join('\n\n');
}

/** The numbered steps of a mission that has a route. Why it has none is among the findings. */
function describeRoute({ file, walkthrough }: Run['files'][number], colors: Colors): string[] {
  if (!walkthrough || (walkthrough.answer !== 'finishable' && walkthrough.steps.length === 0))
    return [];
  const { answer, summary, deal, steps } = walkthrough;
  const verdict = answer === 'finishable' ? summary : 'The mission can be finished in some games.';
  const width = String(steps.length).length + 2;
  const lines = steps.map(
    ({ text }, index) => `${colors.dim(`${String(index + 1).padStart(width)}.`)} ${safeLine(text)}`,
  );
  const heading = `${colors.bold(safeLine(file))}: ${safeLine([verdict, deal].filter(Boolean).join(' '))}`;
  return [[heading, ...lines].join('\n')];
}

/** `file:line:column`, the message, and the line with the fault underlined. */
export function describeFinding(finding: Finding, colors: Colors): string {
  const paint = colors[SEVERITY_COLORS[finding.severity]];
  const { before, marked, after } = finding.excerpt;
  const gutter = ' '.repeat(String(finding.line).length + 2);
  const indent = ' '.repeat(stringWidth(shown(before)));
  const carets = '^'.repeat(Math.max(1, stringWidth(shown(marked))));
  const message = safeText(finding.message).replaceAll('\n', `\n${gutter} | `);
  const source = shown(before + marked + after);
  const excerpt = [
    `${colors.dim(`  ${finding.line} |`)} ${source}`.trimEnd(),
    `${colors.dim(`${gutter} |`)} ${indent}${paint(carets)}`,
  ];
  const remarks = [
    ...(finding.related ?? []).map((place) => `${placeOf(place)}: ${place.message}`),
    ...(finding.fix?.sure ? [`--fix mends this: ${finding.fix.title}`] : []),
    helpFor(finding),
  ];
  return [
    `${colors.bold(safeLine(placeOf(finding)))}: ${paint(finding.severity)}: ${message} ${colors.dim(`[${finding.code}]`)}`,
    ...(finding.line === 1 && source === '' ? [] : excerpt),
    ...remarks.map((remark) => colors.dim(`${gutter} = ${safeLine(remark)}`)),
  ].join('\n');
}

export function summaryOf(run: Run): string {
  const findings = allFindings(run);
  const count = (severity: Finding['severity']): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const tally = [
    count('error') > 0 ? counted(count('error'), 'error') : 'no errors',
    count('warning') > 0 && counted(count('warning'), 'warning'),
    count('info') > 0 && counted(count('info'), 'note'),
  ];
  return [
    run.files.length === 0
      ? 'Checked no files.'
      : `Checked ${counted(run.files.length, 'file')}: ${tally.filter(Boolean).join(', ')}.`,
    run.strict && count('warning') > 0 && 'Warnings fail under --strict.',
    run.fixed > 0 && `Fixed ${counted(run.fixed, 'problem')}.`,
    run.skipped > 0 && `Passed over ${counted(run.skipped, 'YAML file')} of other tools.`,
    run.ignored && `shamble.yaml ignores ${counted(run.ignored, 'file')}.`,
    run.unchecked.length > 0 && `Could not check ${counted(run.unchecked.length, 'path')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function placeOf({ file, line, column }: Pick<Finding, 'file' | 'line' | 'column'>): string {
  return `${file}:${line}:${column}`;
}

/** A tab is drawn as an arrow: it is often the fault, and its width is anyone's guess. */
function shown(source: string): string {
  return safeLine(source).replaceAll('\t', '→');
}
