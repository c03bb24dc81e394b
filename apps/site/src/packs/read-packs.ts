import { join, sep } from 'node:path';
import { createWorkspace, type Diagnostic, type FileReport } from '@shamble/lint';
import { ContentError, decodeText, type PackReading, readPack } from '@shamble/schema';
import { listFolder } from '@shamble/schema/folder';
import { MANIFEST, type PackFolder } from './folders.ts';
import type { PublishedPack } from './published.ts';

/** Checks the packs together. A `ContentError` holds every error, in the validator's words. */
export function readPacks(folders: readonly PackFolder[]): PublishedPack[] {
  const listed = folders.map((folder) => ({
    ...folder,
    reading: readPack(listFolder(folder.path)),
  }));
  const files = new Map(
    listed.flatMap(({ path: folder, reading }) =>
      reading
        .published('yaml', 'picture', 'font', 'rules-page', 'results')
        .map(({ path, bytes }) => [keyOf(folder, path), bytes] as const),
    ),
  );
  const workspace = createWorkspace({ files, builtIn: new Map() });
  const problems: string[] = [];
  const folderOfId = new Map<string, string>();

  const packs = listed.flatMap(({ path: folder, reading, builtIn }) => {
    const paths = reading.published('yaml').map(({ path }) => path);
    const reports = paths
      .map((path) => ({ path, ...workspace.lint(keyOf(folder, path)) }))
      .filter(({ foreign }) => !foreign);
    problems.push(...reports.flatMap(errorsOf));
    if (!paths.includes(MANIFEST)) problems.push(`${folder} has no ${MANIFEST}.`);

    const manifest = reports.find(({ path }) => path === MANIFEST)?.content;
    if (manifest?.kind !== 'pack') return [];
    const rival = folderOfId.get(manifest.id);
    if (rival) problems.push(`${folder} has the id "${manifest.id}", which ${rival} has taken.`);
    folderOfId.set(manifest.id, folder);
    return {
      manifest,
      files: reports.flatMap(({ path, content }) =>
        content && content !== manifest ? { path, content } : [],
      ),
      builtIn,
      texts: Object.fromEntries(reports.map(({ path, text }) => [path, text])),
      walkthroughs: Object.fromEntries(reports.map(({ path, walkthrough }) => [path, walkthrough])),
      results: resultsIn(folder, reading),
    };
  });
  if (problems.length === 0) return packs;
  throw new ContentError(['The site cannot publish these packs:', ...problems].join('\n'));
}

function keyOf(folder: string, path: string): string {
  return `${folder.replaceAll(sep, '/')}/${path}`;
}

function errorsOf({ diagnostics }: FileReport): string[] {
  return diagnostics.filter(({ severity }) => severity === 'error').map(describe);
}

function describe({ file, line, column, message, code }: Diagnostic): string {
  // Messages quote the file, which must not drive the terminal.
  return `${file}:${line}:${column} ${message} [${code}]`.replace(/\p{Cc}/gu, ' ');
}

function resultsIn(folder: string, reading: PackReading): PublishedPack['results'] {
  return Object.fromEntries(
    reading.published('results').map(({ path, bytes }) => {
      try {
        return [path.slice('results/'.length, -'.json'.length), JSON.parse(decodeText(bytes).text)];
      } catch (cause) {
        throw new ContentError(`${join(folder, path)} is not valid JSON: ${cause}`);
      }
    }),
  );
}
