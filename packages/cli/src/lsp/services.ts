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
import { markdown, type Positions, toLspCompletion } from './convert.ts';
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
  const positions = ({ textDocument }: Lsp.TextDocumentPositionParams): Positions =>
    project().positionsIn(project().keyOf(textDocument.uri));
  const at = (params: Lsp.TextDocumentPositionParams): [Workspace, string, Position] => [
    project().workspace,
    project().keyOf(params.textDocument.uri),
    positions(params).fromLsp(params.position),
  ];

  connection.onCompletion((params) =>
    complete(...at(params), { keys: true }).map((one) => toLspCompletion(one, positions(params))),
  );

  connection.onHover((params) => {
    const help = hover(...at(params), { keys: true });
    return (
      help && { contents: markdown(help.markdown), range: positions(params).range(help.range) }
    );
  });

  connection.onDefinition((params) => {
    const place = definition(...at(params));
    return place && project().locationOf(place);
  });

  connection.onReferences((params) =>
    references(...at(params), params.context).map((place) => project().locationOf(place)),
  );

  connection.onPrepareRename((params) => {
    const answer = prepareRename(...at(params));
    if ('refusal' in answer) throw refused(answer.refusal);
    return { range: positions(params).range(answer.range), placeholder: answer.name };
  });

  connection.onRenameRequest((params) => {
    const answer = rename(...at(params), params.newName);
    if ('refusal' in answer) throw refused(answer.refusal);
    return project().editOf(answer.edits);
  });

  connection.onCodeAction((params) => quickFixes(project(), params));
}

function refused(reason: string): Lsp.ResponseError {
  return new Lsp.ResponseError(Lsp.LSPErrorCodes.RequestFailed, reason);
}
