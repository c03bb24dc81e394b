import type { Diagnostic } from '@shamble/lint';
import { ContentError } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { Settings } from './settings.ts';
import { prefixOf } from './sources.ts';

/** A finding of the validator's, or a sentence of the site's own. */
export type Problem = Pick<Diagnostic, 'severity' | 'message'> &
  Partial<Pick<Diagnostic, 'file' | 'line' | 'column' | 'code'>>;

/** Prints the warnings. Throws a `ContentError` with all that stops the site, if anything does. */
export function report(problems: readonly Problem[], { folder, isStrict }: Settings): void {
  const describe = ({ file, line, column, severity, message, code }: Problem): string =>
    `${file ? `${file}:${line}:${column}: ` : ''}${severity}: ${message}${code ? ` [${code}]` : ''}`
      .replaceAll(prefixOf(folder), '')
      // Messages quote the file, which must not drive the terminal.
      .replace(/\p{Cc}/gu, ' ');
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!isStrict) for (const warning of warnings) console.error(describe(warning));
  const stopping = isStrict ? [...warnings, ...errors] : errors;
  if (stopping.length === 0) return;
  const summary = `The site is not built: mend ${counted(stopping.length, 'problem')} first.`;
  throw new ContentError([...stopping.map(describe), summary].join('\n'));
}
