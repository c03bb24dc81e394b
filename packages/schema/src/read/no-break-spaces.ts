import { EVENT_ID, type Event } from 'js-yaml';
import { lineAround } from './line-index.ts';
import type { ReadProblem } from './problem.ts';

/** They look like spaces, come with text pasted from the web, and are letters to YAML. */
export const NO_BREAK_SPACES = /[\u00A0\u2007\u202F]/g;

/**
 * Finds the no-break spaces that stand where YAML wants a space. `parse` reads the text as it looks,
 * which tells those from the ones inside a value or a comment.
 */
export function structuralNoBreakSpaces(
  text: string,
  parse: (text: string) => readonly Event[] | undefined,
): number[] {
  const offsets = [...text.matchAll(NO_BREAK_SPACES)].map(({ index }) => index);
  if (offsets.length === 0) return [];
  const events = parse(text.replace(NO_BREAK_SPACES, ' '));
  if (!events) return [];

  const isProse = new Uint8Array(text.length);
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) continue;
    isProse.fill(1, event.valueStart, event.valueEnd);
    // The indentation of a block of text is structure again.
    for (let at = event.valueStart; event.indent > 0 && at < event.valueEnd; ) {
      const line = lineAround(text, at);
      isProse.fill(0, line.start, Math.min(line.end, line.start + event.indent));
      at = line.end + 1;
    }
  }
  for (let at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
    if (isProse[at]) continue;
    const start = at;
    while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
    isProse.fill(1, start, at);
  }
  return offsets.filter((offset) => !isProse[offset]);
}

export function noBreakSpaceProblem(offsets: readonly number[]): ReadProblem[] {
  const edits = offsets.map((start) => ({ start, end: start + 1, text: ' ' }));
  const [first] = edits;
  if (!first) return [];
  const others = edits.length > 1 ? ` There are ${edits.length - 1} more like it.` : '';
  return [
    {
      code: 'no-break-space',
      message: `This looks like a space but is a no-break space, which YAML takes for a letter. Type an ordinary space.${others}`,
      span: first,
      fix: { title: 'Use ordinary spaces', sure: true, edits },
    },
  ];
}
