import { resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createWorkspace, type Range, type Workspace } from '@shamble/lint';
import { builtInLibrary, ruleLink } from '@shamble/packs';
import type { Location } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DiskFiles } from '../files/disk-files.ts';
import { isBuiltInSource } from '../files/own-content.ts';
import { namedTarget } from '../files/targets.ts';
import { toLspRange } from './convert.ts';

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

  locationOf(place: Range & { file: string }): Location {
    return { uri: this.uriOf(place.file), range: toLspRange(place) };
  }
}

/** A document that was never saved gets a path that lies in no pack. */
function pathOf(uri: string): string {
  return uri.startsWith('file:')
    ? fileURLToPath(uri)
    : resolve(sep, `${encodeURIComponent(uri)}.yaml`);
}
