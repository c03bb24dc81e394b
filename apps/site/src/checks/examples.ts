import { type CheckDoc, createWorkspace, type Diagnostic } from '@shamble/lint';
import type { Library } from '@shamble/schema';

/** What the validator says of a check's failing example. */
export function findingsOf(check: CheckDoc, builtIn: Library): Diagnostic[] {
  const file = fileNameOf(check);
  const files = new Map<string, string | Uint8Array>([
    ...Object.entries(check.packFiles ?? {}),
    [file, Buffer.from(check.failing, check.savedAs)],
  ]);
  return createWorkspace({ files, builtIn }).lint(file, { expectOurs: true }).diagnostics;
}

export function fileNameOf({ file = 'example.yaml' }: CheckDoc): string {
  return file;
}

/** The numbers of the lines of a text that the other lacks. */
export function linesNotIn(text: string, other: string): number[] {
  const remaining = other.split('\n');
  return text.split('\n').flatMap((line, index) => {
    const match = remaining.indexOf(line);
    if (match < 0) return line.trim() ? index + 1 : [];
    remaining.splice(match, 1);
    return [];
  });
}
