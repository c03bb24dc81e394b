import type { Completion, Position, Range, TextEdit } from '@shamble/lint';
import * as Lsp from 'vscode-languageserver/node';

/**
 * Positions in one document. Both sides count UTF-16 units, the protocol from 0 and the linter
 * from 1. A byte order mark is a unit to the protocol, and none to the linter.
 */
export class Positions {
  readonly #mark: number;

  constructor(text = '') {
    this.#mark = text.startsWith('\uFEFF') ? 1 : 0;
  }

  fromLsp({ line, character }: Lsp.Position): Position {
    return { line: line + 1, column: Math.max(1, character + 1 - (line === 0 ? this.#mark : 0)) };
  }

  range({ line, column, endLine, endColumn }: Range): Lsp.Range {
    return { start: this.#toLsp(line, column), end: this.#toLsp(endLine, endColumn) };
  }

  edit(edit: TextEdit): Lsp.TextEdit {
    return { range: this.range(edit), newText: edit.text };
  }

  #toLsp(line: number, column: number): Lsp.Position {
    return { line: line - 1, character: column - 1 + (line === 1 ? this.#mark : 0) };
  }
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

export function toLspCompletion(completion: Completion, positions: Positions): Lsp.CompletionItem {
  const { label, kind, detail, documentation, range, text } = completion;
  return {
    label,
    kind: COMPLETION_KINDS[kind],
    detail,
    documentation: documentation && markdown(documentation),
    textEdit: positions.edit({ ...range, text }),
  };
}
