import type { SpanFix } from '@shamble/schema';
import { lineAround, quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';

/** Never sure: another pack brings its cards and zombies into the game as well. */
export function addToUses({ source }: Subject, pack: string): SpanFix | undefined {
  const { text, root } = source;
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const insertion = (at: number, inserted: string): SpanFix => ({
    title: `Add ${quote(pack)} to "uses"`,
    sure: false,
    edits: [{ start: at, end: at, text: inserted }],
  });

  const uses = source.node(['uses']);
  if (!uses) {
    const isBlock = root.type === 'map' && !root.flow;
    const end = lineAround(text, source.span(['kind']).end).end;
    return isBlock ? insertion(end, `${newline}uses: [${pack}]`) : undefined;
  }
  if (uses.type !== 'list') return undefined;
  const last = uses.items.at(-1);
  if (!last) return insertion(uses.start + 1, pack);
  if (uses.flow) return insertion(last.end, `, ${pack}`);
  const line = lineAround(text, last.start);
  return insertion(line.end, newline + text.slice(line.start, last.start) + pack);
}
