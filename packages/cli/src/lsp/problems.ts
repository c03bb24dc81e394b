import type { Diagnostic } from '@shamble/lint';
import * as Lsp from 'vscode-languageserver/node';
import type { OpenProject } from './open-project.ts';

const SEVERITIES = {
  error: Lsp.DiagnosticSeverity.Error,
  warning: Lsp.DiagnosticSeverity.Warning,
  info: Lsp.DiagnosticSeverity.Information,
};

export function problemsOf(project: OpenProject, uri: string): Lsp.Diagnostic[] {
  if (project.workspace.ignores(project.keyOf(uri))) return [];
  const { diagnostics } = project.workspace.lint(project.keyOf(uri));
  return diagnostics.map((diagnostic) => toLspDiagnostic(project, diagnostic));
}

/** The fixes for the lines that the selection touches. */
export function quickFixes(project: OpenProject, params: Lsp.CodeActionParams): Lsp.CodeAction[] {
  const { uri } = params.textDocument;
  const { start, end } = params.range;
  // Editors ask at every move of the cursor, and no slow check offers a fix.
  const { diagnostics } = project.workspace.lint(project.keyOf(uri), { quick: true });
  return diagnostics.flatMap((diagnostic) => {
    const { fix } = diagnostic;
    const { range } = project.locationOf(diagnostic);
    if (!fix || range.start.line > end.line || range.end.line < start.line) return [];
    return {
      title: fix.title,
      kind: Lsp.CodeActionKind.QuickFix,
      isPreferred: fix.sure,
      diagnostics: [toLspDiagnostic(project, diagnostic)],
      edit: project.editOf({ [fix.file ?? diagnostic.file]: fix.edits }),
    };
  });
}

function toLspDiagnostic(project: OpenProject, diagnostic: Diagnostic): Lsp.Diagnostic {
  return {
    source: 'shamble',
    range: project.locationOf(diagnostic).range,
    severity: SEVERITIES[diagnostic.severity],
    code: diagnostic.code,
    codeDescription: diagnostic.url === undefined ? undefined : { href: diagnostic.url },
    message: diagnostic.message,
    relatedInformation: diagnostic.related?.map((place) => ({
      location: project.locationOf(place),
      message: place.message,
    })),
  };
}
