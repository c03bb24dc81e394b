import { createWorkspace, type FileReport, type Workspace } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { decodeText, encodeText } from '@shamble/schema';
import { DiskFiles } from './files/disk-files.ts';
import type { Target } from './files/targets.ts';
import { writeFile } from './files/write.ts';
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
      site: siteAddress(),
    });
  }

  /** Throws a `FileError` if the file cannot be read. `quick` leaves out the slow checks. */
  lint(target: Target, { quick = false } = {}): FileReport {
    const key = this.#files.keyOf(target.path);
    this.#files.hold(key);
    const report = this.#workspace.lint(key, { quick, expectOurs: !target.foundIn });
    return {
      ...report,
      file: target.name,
      diagnostics: report.diagnostics.map((diagnostic) => ({
        ...this.#named(diagnostic),
        related: diagnostic.related?.map((place) => this.#named(place)),
        ...(diagnostic.fix?.file && {
          fix: { ...diagnostic.fix, file: this.#files.nameOf(diagnostic.fix.file) },
        }),
      })),
    };
  }

  /** Applies the sure fixes, in the file's own encoding, and returns how many. */
  fix(target: Target): number {
    const key = this.#files.keyOf(target.path);
    const { encoding } = decodeText(this.#files.hold(key));
    const { text, fixed } = this.#workspace.fix(key);
    if (fixed > 0) {
      writeFile(target.name, encodeText(text, encoding), { overwrite: true });
      this.#files.hold(key);
      this.#workspace.changed(key);
    }
    return fixed;
  }

  #named<Place extends { file: string }>(place: Place): Place {
    return { ...place, file: this.#files.nameOf(place.file) };
  }
}
