import { type CheckDoc, type CheckExample, checks, runExample } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { groupBy } from '@shamble/schema/internal';
import { wrapped } from '../play/line-breaks.ts';
import type { Colors } from '../terminal.ts';

const WIDEST = 100;

const paragraph = (text: string): string =>
  wrapped('', text, 0, Math.min(WIDEST, process.stdout.columns ?? WIDEST));

export function checkIndex(colors: Colors): string {
  const width = Math.max(...checks.map(({ code }) => code.length));
  return groupBy(checks, ({ topic }) => topic)
    .map(([topic, own]) => [
      colors.bold(topic),
      ...own.map(({ code, title }) => `  ${code.padEnd(width)}  ${title}`),
    ])
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** What the check's page on the site says. */
export function checkPage(check: CheckDoc, colors: Colors): string {
  const { code, severity, title, explanation, packFiles = {} } = check;
  const failing = runExample(check, 'failing', builtInLibrary);
  const mended = runExample(check, 'mended', builtInLibrary);
  const listing = (heading: string, text: string): string =>
    `${colors.bold(heading)}\n${text.trimEnd().replace(/^(?=.)/gm, '    ')}`;
  const waiver = `waive:\n  - code: ${code}\n    reason: Why it is wanted here.`;
  return [
    `${colors.bold(title)} (${severity}: ${code})`,
    ...explanation.split('\n\n').map(paragraph),
    ...Object.entries(packFiles).map(([path, text]) => listing(`With ${path}:`, text)),
    `${colors.bold(`This ${failing.file} fails:`)}\n${marked(failing, mended, colors.red('-'))}`,
    ...failing.diagnostics.map(({ line, message }) => paragraph(`Line ${line}: ${message}`)),
    `${colors.bold(`This ${mended.file} is mended:`)}\n${marked(mended, failing, colors.green('+'))}`,
    check.canBeWaived
      ? listing('If you mean it, add this at the top level of the file:', waiver)
      : 'This finding cannot be waived.',
  ].join('\n\n');
}

/** An example's lines by their numbers, with a mark on those that the other lacks. */
function marked({ text }: CheckExample, other: CheckExample, mark: string): string {
  const shared = new Set(other.text.split('\n'));
  return text
    .trimEnd()
    .split('\n')
    .map(
      (line, index) =>
        `${shared.has(line) ? ' ' : mark} ${String(index + 1).padStart(2)} | ${line}`,
    )
    .map((line) => line.trimEnd())
    .join('\n');
}
