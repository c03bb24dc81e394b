import * as Lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import { OpenProject } from './open-project.ts';
import { problemsOf } from './problems.ts';
import { answerRequests, CAPABILITIES } from './services.ts';

const TYPING_PAUSE_MS = 150;

export function serve(connection: Lsp.Connection, site: string | undefined): void {
  const documents = new Lsp.TextDocuments(TextDocument);
  let current: OpenProject | undefined;
  let pause: NodeJS.Timeout | undefined;
  let clientWatchesFiles = false;

  function project(): OpenProject {
    current ??= new OpenProject(documents.all(), site);
    return current;
  }

  // All open documents, since an edit to a deck may break or mend a mission.
  function publish(): void {
    for (const { uri, version } of documents.all()) {
      try {
        connection.sendDiagnostics({ uri, version, diagnostics: problemsOf(project(), uri) });
      } catch (error) {
        connection.console.error(`${uri}: ${error instanceof Error ? error.stack : error}`);
      }
    }
  }

  function publishSoon(): void {
    clearTimeout(pause);
    pause = setTimeout(publish, TYPING_PAUSE_MS);
  }

  function rereadDisk(): void {
    current = undefined;
    publishSoon();
  }

  connection.onInitialize(({ capabilities }) => {
    clientWatchesFiles = !!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration;
    const change = Lsp.TextDocumentSyncKind.Incremental;
    return {
      serverInfo: { name: 'shamble', version: manifest.version },
      capabilities: { ...CAPABILITIES, textDocumentSync: { openClose: true, save: true, change } },
    };
  });
  connection.onInitialized(() => {
    if (!clientWatchesFiles) return;
    connection.client
      .register(Lsp.DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: '**/*.{yaml,yml,md,json,png,jpg,jpeg}' }],
      })
      .catch(() => connection.console.warn('Files changed elsewhere are noticed only on saving.'));
  });

  connection.onDidChangeWatchedFiles(rereadDisk);
  documents.onDidOpen(rereadDisk);
  documents.onDidSave(rereadDisk);
  documents.onDidClose(({ document }) => {
    connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
    rereadDisk();
  });
  documents.onDidChangeContent(({ document }) => {
    current?.workspace.changed(current.keyOf(document.uri));
    publishSoon();
  });

  answerRequests(connection, project);
  documents.listen(connection);
  connection.listen();
}
