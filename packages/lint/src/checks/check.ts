import type { ContentKind, ContentOf, Path, Span, SpanFix } from '@shamble/schema';
import { listOf } from '@shamble/schema';
import { type Stage, stageOf } from '../analysis/stage.ts';
import type { Subject } from '../analysis/subject.ts';
import type { Severity } from '../diagnostic.ts';

/** What a code means, for its page and for tools that list rules. */
export interface CheckDoc {
  code: string;
  severity: Severity;
  topic: string;
  title: string;
  /** Markdown. */
  explanation: string;
  /** A whole file that draws this finding and no other. */
  failing: string;
  /** The same file, which now draws none. */
  mended: string;
  /** The examples' path in their pack, where it matters. */
  file?: string;
  /** The other files of the pack that the examples lie in, by path. */
  packFiles?: Readonly<Record<string, string>>;
  /** The mended example's name, where that is what changes. */
  mendedFile?: string;
  /** The failing example fails only when it is saved in this encoding. */
  savedAs?: 'latin1';
  /** The file cannot be used at all with such a finding, so it cannot be waived. */
  fatal?: boolean;
  canBeWaived: boolean;
}

/** A fix of another file is never sure, since `--fix` writes only the files that it was given. */
export type FindingFix = SpanFix & ({ file?: undefined } | { file: string; sure: false });

/** Without a `file`, the path is in this file's draft. */
export interface Related {
  file?: string | undefined;
  path: Path;
  message: string;
}

export interface Finding {
  /** In the draft. */
  path: Path;
  part?: 'key' | 'value';
  /** Marks this exact text instead of what lies at the path. */
  span?: Span;
  message: string;
  /** Where it differs from the check's. */
  severity?: Severity;
  related?: Related | Related[];
  fix?: FindingFix | undefined;
}

export type Finder = (subject: Subject) => Iterable<Finding>;

export interface Check extends Omit<CheckDoc, 'topic' | 'canBeWaived'> {
  /** Absent where the reader or the waivers report the code. */
  find?: Finder;
  /**
   * When its findings would otherwise merely follow from earlier ones. `whole`: all of the file was
   * read. `resolved`: and all its names are known. `sound`: and no earlier check found a fatal fault.
   */
  needs?: 'whole' | 'resolved' | 'sound';
  /** Left out while the author types. */
  slow?: boolean;
}

/** The fields of a check whose findings make a file unusable. */
export const FATAL = { severity: 'error', fatal: true } as const;

/** Takes findings with paths in the typed content, under `root`, to paths in the draft. */
function* located(subject: Subject, root: Path, findings: Iterable<Finding>): Iterable<Finding> {
  const inDraft = (path: Path): Path => subject.inDraft([...root, ...path]);
  for (const finding of findings) {
    const { path, related } = finding;
    yield {
      ...finding,
      path: inDraft(path),
      related: listOf(related).map((each) => ({ ...each, path: inDraft(each.path) })),
    };
  }
}

/** A finder for one kind of file, which works on the typed content. */
export function inKind<Kind extends ContentKind>(
  kind: Kind,
  find: (content: ContentOf<Kind>, subject: Subject) => Iterable<Finding>,
): Finder {
  const isOfKind = (content: Subject['content']): content is ContentOf<Kind> =>
    content?.kind === kind;
  return (subject) => {
    const { content } = subject;
    return isOfKind(content) ? located(subject, [], find(content, subject)) : [];
  };
}

/** A finder for Zombicide boards and their rules. Its paths start at the scenario. */
export function onStage(find: (stage: Stage) => Iterable<Finding>): Finder {
  return (subject) => {
    const stage = stageOf(subject);
    return stage ? located(subject, stage.root, find(stage)) : [];
  };
}

/** One code for a fault that several games have. */
export function together(...finders: Finder[]): Finder {
  return (subject) => finders.flatMap((find) => [...find(subject)]);
}
