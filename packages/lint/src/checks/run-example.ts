import type { Library } from '@shamble/schema';
import { utf8Of } from '@shamble/schema/internal';
import type { Diagnostic } from '../diagnostic.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import type { CheckDoc } from './check.ts';

export interface CheckExample {
  file: string;
  text: string;
  /** What the validator says of it. */
  diagnostics: Diagnostic[];
}

/** Checks one of the two examples of a check's page. */
export function runExample(
  check: CheckDoc,
  which: 'failing' | 'mended',
  builtIn: Library,
): CheckExample {
  const file = (which === 'mended' && check.mendedFile) || (check.file ?? 'example.yaml');
  const text = check[which];
  const isLatin1 = which === 'failing' && check.savedAs === 'latin1';
  const bytes = isLatin1 ? Uint8Array.from(text, (letter) => letter.charCodeAt(0)) : utf8Of(text);
  const files = new Map<string, string | Uint8Array>(Object.entries(check.packFiles ?? {}));
  const workspace = createWorkspace({ files: files.set(file, bytes), builtIn });
  return { file, text, diagnostics: workspace.lint(file, { expectOurs: true }).diagnostics };
}
