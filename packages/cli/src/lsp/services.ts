import {
  complete,
  definition,
  hover,
  type Position,
  prepareRename,
  references,
  rename,
  type Workspace,
} from '@shamble/lint';
import * as Lsp from 'vscode-languageserver/node';
import { markdown, toLspCompletion, toLspEdit, toLspRange, toPosition } from './convert.ts';
import type { OpenProject } from './open-project.ts';
import { quickFixes } from './problems.ts';

export const CAPABILITIES: Lsp.ServerCapabilities = {
  completionProvider: { triggerCharacters: [' ', '[', '{'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [Lsp.CodeActionKind.QuickFix] },
};

/** Answers the protocol's requests with the services that the web editor uses. */
export function answerRequests(connection: Lsp.Connection, project: () => OpenProject): void {
  const at = (params: Lsp.TextDocumentPositionParams): [Workspace, string, Position] => [
    project().workspace,
    project().keyOf(params.textDocument.uri),
    toPosition(params.position),
  ];

  connection.onCompletion((params) => complete(...at(params), { keys: true }).map(toLspCompletion));

  connection.onHover((params) => {
    const help = hover(...at(params), { keys: true });
    return help && { contents: markdown(help.markdown), range: toLspRange(help.range) };
  });

  connection.onDefinition((params) => {
    const place = definition(...at(params));
    return place && project().locationOf(place);
  });

  connection.onReferences((params) =>
    references(...at(params)).map((place) => project().locationOf(place)),
  );

  connection.onPrepareRename((params) => {
    const answer = prepareRename(...at(params));
    if ('refusal' in answer) throw refused(answer.refusal);
    return { range: toLspRange(answer.range), placeholder: answer.name };
  });

  connection.onRenameRequest((params) => {
    const answer = rename(...at(params), params.newName);
    if ('refusal' in answer) throw refused(answer.refusal);
    const changes = Object.entries(answer.edits).map(([file, edits]) => [
      project().uriOf(file),
      edits.map(toLspEdit),
    ]);
    return { changes: Object.fromEntries(changes) };
  });

  connection.onCodeAction((params) => quickFixes(project(), params));
}

function refused(reason: string): Lsp.ResponseError {
  return new Lsp.ResponseError(Lsp.LSPErrorCodes.RequestFailed, reason);
}
