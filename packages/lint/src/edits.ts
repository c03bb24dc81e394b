import { createLineIndex, type LineIndex, type Span } from '@shamble/schema';
import type { Fix, Range, TextEdit } from './diagnostic.ts';

export function rangeOf(lines: LineIndex, span: Span): Range {
  const end = lines.positionAt(span.end);
  return { ...lines.positionAt(span.start), endLine: end.line, endColumn: end.column };
}

function spanOf(lines: LineIndex, range: Range): Span {
  const end = lines.offsetAt({ line: range.endLine, column: range.endColumn });
  return { start: lines.offsetAt(range), end };
}

/** The edits all refer to the text as given, and must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const lines = createLineIndex(text);
  const ordered = edits
    .map((edit) => ({ ...spanOf(lines, edit), text: edit.text }))
    .sort((one, other) => one.start - other.start);
  let result = '';
  let copied = 0;
  for (const edit of ordered) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** Those of the fixes that can be applied together: one that touches an earlier one must wait. */
export function compatibleFixes(text: string, fixes: readonly Fix[]): Fix[] {
  const lines = createLineIndex(text);
  const touched = new Uint8Array(text.length + 1);
  return fixes.filter(({ edits }) => {
    const spans = edits.map((edit) => spanOf(lines, edit));
    if (spans.some(({ start, end }) => touched.subarray(start, end + 1).includes(1))) return false;
    for (const { start, end } of spans) touched.fill(1, start, end + 1);
    return true;
  });
}
