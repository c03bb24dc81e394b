import type { Completion, Position, Range, TextEdit } from '@shamble/lint';
import * as Lsp from 'vscode-languageserver/node';

// Both sides count UTF-16 units; the protocol counts from 0 and the linter from 1.

export function toPosition({ line, character }: Lsp.Position): Position {
  return { line: line + 1, column: character + 1 };
}

export function toLspRange({ line, column, endLine, endColumn }: Range): Lsp.Range {
  return Lsp.Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function toLspEdit(edit: TextEdit): Lsp.TextEdit {
  return { range: toLspRange(edit), newText: edit.text };
}

export function markdown(value: string): Lsp.MarkupContent {
  return { kind: Lsp.MarkupKind.Markdown, value };
}

const COMPLETION_KINDS: Record<Completion['kind'], Lsp.CompletionItemKind> = {
  id: Lsp.CompletionItemKind.Reference,
  tile: Lsp.CompletionItemKind.Constant,
  card: Lsp.CompletionItemKind.Constant,
  word: Lsp.CompletionItemKind.Keyword,
  key: Lsp.CompletionItemKind.Property,
  value: Lsp.CompletionItemKind.EnumMember,
};

export function toLspCompletion(completion: Completion): Lsp.CompletionItem {
  const { label, kind, detail, documentation, range, text } = completion;
  return {
    label,
    kind: COMPLETION_KINDS[kind],
    detail,
    documentation: documentation && markdown(documentation),
    textEdit: toLspEdit({ ...range, text }),
  };
}
