import type { Diagnostic, FileReport } from '@shamble/lint';
import type { Walkthrough } from '@shamble/render';
import { ExitCode } from '../exit.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';

export interface Finding extends Diagnostic {
  excerpt: Excerpt;
}

/** A path that was not checked. */
export interface UncheckedPath {
  file: string;
  message: string;
  cause: 'usage' | 'fault';
}

/** Everything that one `validate` found; each output format is a function of this. */
export interface Run {
  files: {
    file: string;
    findings: Finding[];
    walkthrough?: FileReport['walkthrough'];
    /** Only when a summary is wanted. A file that cannot be read has no title. */
    mission?: { title?: string; answer?: Walkthrough['answer'] };
  }[];
  /** The warnings about files that were not read as content. */
  passedOver: Finding[];
  unchecked: UncheckedPath[];
  /** How many YAML files were not Shamble's. */
  skipped: number;
  /** How many more their collection ignores. */
  ignored?: number;
  fixed: number;
  strict: boolean;
}

export function findingsOf({
  diagnostics,
  text,
}: Pick<FileReport, 'diagnostics' | 'text'>): Finding[] {
  if (diagnostics.length === 0) return [];
  const lines = text.split(/\r\n?|\n/);
  return diagnostics.map((found) => ({ ...found, excerpt: excerptOf(lines, found) }));
}

export function allFindings(run: Run): Finding[] {
  return [...run.files.flatMap(({ findings }) => findings), ...run.passedOver];
}

/** Where to read more about a finding. */
export function helpFor({ url, code }: Diagnostic): string {
  return url ?? `For more: shamble explain ${code}`;
}

export function fails({ severity }: Diagnostic, { strict }: Run): boolean {
  return severity === 'error' || (strict && severity === 'warning');
}

export function exitCodeOf(run: Run): number {
  const failing = allFindings(run).some((finding) => fails(finding, run));
  return run.unchecked.reduce<number>(
    (worst, { cause }) => Math.max(worst, ExitCode[cause]),
    failing ? ExitCode.content : ExitCode.fine,
  );
}
