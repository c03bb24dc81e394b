import {
  createLineIndex,
  type LineIndex,
  type Position,
  type ReadResult,
  readContent,
  type Span,
} from '@shamble/schema';
import { Subject } from '../analysis/subject.ts';
import type { Location, Range } from '../diagnostic.ts';
import { rangeOf } from '../edits.ts';
import type { Project } from './project.ts';

/** One reading of one file. Names and lines are worked out only if someone asks for them. */
export class Document {
  readonly file: string;
  readonly read: ReadResult;
  readonly #project: () => Project;
  #subject: Subject | undefined;
  #lines: LineIndex | undefined;

  constructor(file: string, input: string | Uint8Array, project: () => Project) {
    this.file = file;
    this.read = readContent(input);
    this.#project = project;
  }

  /** Absent when not even the file's kind is known. */
  get subject(): Subject | undefined {
    const { source, draft } = this.read;
    if (source && draft) this.#subject ??= new Subject(this.file, source, draft, this.#project());
    return this.#subject;
  }

  range(span: Span): Range {
    return rangeOf(this.lines, span);
  }

  location(span: Span): Location {
    return { file: this.file, ...this.range(span) };
  }

  offsetAt(position: Position): number {
    return this.lines.offsetAt(position);
  }

  private get lines(): LineIndex {
    this.#lines ??= createLineIndex(this.read.text);
    return this.#lines;
  }
}
