import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createWorkspace, type Diagnostic, type FileReport, type Workspace } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { decodeText } from '@shamble/schema';
import { DiskFiles } from './files/disk-files.ts';
import { encodeLike } from './files/encode.ts';
import { FileError } from './files/file-error.ts';
import { isBuiltInSource } from './files/own-content.ts';
import { shortPath } from './files/paths.ts';
import type { OtherFile, Target } from './files/targets.ts';
import { siteAddress } from './site.ts';

/** Some files on the disk, checked together with their packs. */
export class Project {
  readonly #files: DiskFiles;
  readonly #workspace: Workspace;

  constructor(targets: readonly Target[]) {
    this.#files = new DiskFiles(targets);
    this.#workspace = createWorkspace({
      files: this.#files,
      builtIn: builtInLibrary,
      isBuiltInSource,
      site: siteAddress(),
    });
  }

  /** Throws a `FileError` if the file cannot be read. `quick` leaves out the slow checks. */
  lint(target: Target, { quick = false } = {}): FileReport {
    this.#files.hold(this.#files.keyOf(target.path));
    const report = this.lintAgain(target, { quick });
    const campaign = this.#campaignBeyond(target, report);
    return campaign ? new Project([target, campaign]).lint(target, { quick }) : report;
  }

  /** A saved campaign is checked against its campaign's file, which may lie anywhere. */
  #campaignBeyond(target: Target, { content }: FileReport): Target | undefined {
    if (content?.kind !== 'progress' || content.of.file === undefined) return undefined;
    const path = resolve(dirname(target.path), content.of.file);
    const isKnown = [...this.#files.keys()].includes(this.#files.keyOf(path));
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
    return isFile && !isKnown ? { name: shortPath(path), path } : undefined;
  }

  /** Checks the file that was read last, without reading it again, as a pipe cannot be. */
  lintAgain(target: Target, { quick = false } = {}): FileReport {
    const key = this.#files.keyOf(target.path);
    const report = this.#workspace.lint(key, { quick, expectOurs: !target.foundIn });
    // A spread would put the walkthrough into words, which few callers want.
    return Object.assign(report, {
      file: target.name,
      diagnostics: report.diagnostics.map((diagnostic) => ({
        ...this.#named(diagnostic),
        related: diagnostic.related?.map((place) => this.#named(place)),
        ...(diagnostic.fix?.file && {
          fix: { ...diagnostic.fix, file: this.#files.nameOf(diagnostic.fix.file) },
        }),
      })),
    });
  }

  /** The warning about a file or a link that a search did not read, if it deserves one. */
  passedOver({ name, path, reason }: OtherFile): Diagnostic[] {
    const warnings = this.#workspace.passedOver(this.#files.keyOf(path), reason);
    return warnings.map((warning) => ({ ...warning, file: name }));
  }

  /** The file after its sure fixes, if it has any, and if no other byte of it would change. */
  fix(target: Target): { bytes: Uint8Array; fixed: number } | undefined {
    const key = this.#files.keyOf(target.path);
    const before = this.#files.hold(key);
    const { text, fixed } = this.#workspace.fix(key);
    if (fixed === 0) return undefined;
    if (Buffer.compare(encodeLike(before, decodeText(before).text), before) === 0) {
      return { bytes: encodeLike(before, text), fixed };
    }
    throw new FileError('write', target.name, 'it is not UTF-8, and a fix would spoil its letters');
  }

  /** Call it after writing the file. */
  changed(target: Target): void {
    const key = this.#files.keyOf(target.path);
    this.#files.hold(key);
    this.#workspace.changed(key);
  }

  #named<Place extends { file: string }>(place: Place): Place {
    return { ...place, file: this.#files.nameOf(place.file) };
  }
}
