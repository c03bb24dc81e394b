import type { Range } from '@shamble/lint';

/** The first line of a finding, cut in three. */
export interface Excerpt {
  before: string;
  marked: string;
  after: string;
}

const MOST_BEFORE = 80;
const MOST_MARKED = 80;
const MOST_AFTER = 60;

export function excerptOf(lines: readonly string[], range: Range): Excerpt {
  const line = lines[range.line - 1] ?? '';
  const start = range.column - 1;
  const end = range.endLine === range.line ? range.endColumn - 1 : line.length;
  const marked = line.slice(start, end);
  return {
    before: keepEnd(line.slice(0, start), MOST_BEFORE),
    marked: keepStart(marked, MOST_MARKED),
    after: marked.length > MOST_MARKED ? '' : keepStart(line.slice(end), MOST_AFTER),
  };
}

// Neither cut may leave half of an emoji.
function keepStart(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}

function keepEnd(text: string, most: number): string {
  return text.length > most ? `…${text.slice(-most).replace(/^\p{Cs}/u, '')}` : text;
}
