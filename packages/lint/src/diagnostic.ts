import type { Path } from '@shamble/schema';

/** Counted from 1, in UTF-16 units. The end is exclusive. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Location extends Range {
  file: string;
}

export interface TextEdit extends Range {
  text: string;
}

export interface Fix {
  title: string;
  /** Set when no other reading is plausible, so that the fix may be applied unseen. */
  sure: boolean;
  /** The file to edit, where it is not the diagnostic's own. Such a fix is never sure. */
  file?: string | undefined;
  edits: TextEdit[];
}

/** An `info` never fails a run. */
export type Severity = 'error' | 'warning' | 'info';

export interface Diagnostic extends Location {
  severity: Severity;
  code: string;
  message: string;
  /** The page that explains the code, if the workspace has a site. */
  url?: string | undefined;
  /** Where in the file's data, such as `['board', 'doors', 1, 'side']`. */
  path?: Path;
  related?: (Location & { message: string })[];
  fix?: Fix;
  /** Without its collection's policy it would not be found, or would have another severity. */
  byPolicy?: true;
}
