import { resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createWorkspace, type Range, type TextEdit, type Workspace } from '@shamble/lint';
import { builtInLibrary, ruleLink } from '@shamble/packs';
import type * as Lsp from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DiskFiles } from '../files/disk-files.ts';
import { isBuiltInSource } from '../files/own-content.ts';
import { namedTarget } from '../files/targets.ts';
import { Positions } from './convert.ts';

/** The open documents, unsaved edits included, among the files of their packs on the disk. */
export class OpenProject {
  readonly workspace: Workspace;
  readonly #disk: DiskFiles;
  readonly #open: ReadonlyMap<string, TextDocument>;

  constructor(documents: readonly TextDocument[], site: string | undefined) {
    this.#disk = new DiskFiles(documents.map(({ uri }) => namedTarget(pathOf(uri))));
    this.#open = new Map(documents.map((document) => [this.keyOf(document.uri), document]));
    this.workspace = createWorkspace({
      builtIn: builtInLibrary,
      isBuiltInSource,
      ruleLink,
      site,
      files: {
        keys: () => this.#disk.keys(),
        get: (key) => this.#open.get(key)?.getText() ?? this.#disk.get(key),
      },
    });
  }

  keyOf(uri: string): string {
    return this.#disk.keyOf(pathOf(uri));
  }

  uriOf(key: string): string {
    return this.#open.get(key)?.uri ?? pathToFileURL(key).href;
  }

  locationOf(place: Range & { file: string }): Lsp.Location {
    return { uri: this.uriOf(place.file), range: this.positionsIn(place.file).range(place) };
  }

  positionsIn(key: string): Positions {
    return new Positions(this.#open.get(key)?.getText());
  }

  /** Edits of files, by their keys. */
  editOf(edits: Readonly<Record<string, readonly TextEdit[]>>): Lsp.WorkspaceEdit {
    const changes = Object.entries(edits).map(([key, own]) => [
      this.uriOf(key),
      own.map((edit) => this.positionsIn(key).edit(edit)),
    ]);
    return { changes: Object.fromEntries(changes) };
  }
}

/** A document that was never saved, or whose address names no file, gets a path in no pack. */
function pathOf(uri: string): string {
  try {
    // Some editors leave a file name's own "%" as it is.
    const path = fileURLToPath(uri.replace(/%(?![\da-f]{2})/gi, '%25'));
    if (!path.includes('\0')) return path;
  } catch {}
  return resolve(sep, `${Buffer.from(uri).toString('base64url')}.yaml`);
}
