import type { FileReport } from '@shamble/lint';
import type { Catalog, Content, Library } from '@shamble/schema';
import { ContentRefusal, UsageError } from './exit.ts';
import { namedTarget } from './files/targets.ts';
import { Project } from './project.ts';
import { colorsFor, counted } from './terminal.ts';
import { describeFinding } from './validate/formats/pretty.ts';
import { findingsOf } from './validate/run.ts';

type Kind = Content['kind'];

export interface Loaded<K extends Kind = Kind> {
  content: Extract<Content, { kind: K }>;
  /** The built-in packs, the file's own and those beside it. */
  library: Library;
  /** The id of the pack in which the file lies. */
  pack: string | undefined;
  /** All that the file can refer to. */
  catalog: Catalog;
  text: string;
}

/**
 * Reads a file with its pack and the packs beside it. A file with errors is refused in the
 * validator's words. The slow checks are left out: a mission that cannot be won still plays.
 */
export function loadContent<K extends Kind>(path: string, kinds: readonly K[]): Loaded<K> {
  const target = namedTarget(path);
  const { content, ...setting } = accept(new Project([target]).lint(target, { quick: true }));
  if (!isOfKind(content, kinds)) {
    const wanted = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds);
    throw new UsageError(`The kind of ${path} is ${content.kind}; this command takes ${wanted}.`);
  }
  return { content, ...setting };
}

function accept(report: FileReport): Loaded {
  const { content, library, pack, catalog, text } = report;
  const errors = findingsOf(report).filter(({ severity }) => severity === 'error');
  if (content && library && catalog && errors.length === 0)
    return { content, library, pack, catalog, text };
  const colors = colorsFor(process.stderr);
  for (const error of errors) process.stderr.write(`${describeFinding(error, colors)}\n\n`);
  throw new ContentRefusal(`${report.file} has ${counted(errors.length, 'error')} to mend first.`);
}

function isOfKind<K extends Kind>(
  content: Content,
  kinds: readonly K[],
): content is Extract<Content, { kind: K }> {
  return kinds.some((kind) => kind === content.kind);
}
