/** The way to a value inside a file's data, such as `['board', 'doors', 1, 'side']`. */
export type Path = readonly (string | number)[];

/** A stretch of text by UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface SpanEdit extends Span {
  text: string;
}

export interface SpanFix {
  title: string;
  /** Set when no other reading is plausible, so that the fix may be applied unseen. */
  sure: boolean;
  edits: SpanEdit[];
}

export type ReadCode =
  | 'bad-encoding'
  | 'curly-quotes'
  | 'cut-off'
  | 'duplicate-key'
  | 'empty-file'
  | 'invalid-value'
  | 'limit-exceeded'
  | 'missing-key'
  | 'newer-format'
  | 'no-break-space'
  | 'second-document'
  | 'tab-indentation'
  | 'unknown-key'
  | 'unknown-word'
  | 'unquoted-colon'
  | 'yaml-syntax'
  | 'yaml-version';

export interface ReadProblem {
  code: ReadCode;
  message: string;
  span: Span;
  path?: Path;
  related?: { span: Span; message: string };
  fix?: SpanFix;
}

/** Whether the problem makes the file unusable, as opposed to merely suspect. */
export function isError(problem: ReadProblem): boolean {
  return problem.code !== 'yaml-version';
}

/** Ends the reading of a file that cannot be read any further. */
export class Unreadable extends Error {
  readonly problem: ReadProblem;

  constructor(problem: ReadProblem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function replacement(span: Span, text: string, title: string, sure: boolean): SpanFix {
  return { title, sure, edits: [{ start: span.start, end: span.end, text }] };
}

export function isWithin(path: Path, ancestor: Path): boolean {
  return ancestor.every((step, index) => path[index] === step);
}
