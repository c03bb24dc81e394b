import type { ModuleId, SpanFix, YamlSource } from '@shamble/schema';
import { lineAround, quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import type { ManifestFile } from '../workspace/project.ts';
import type { FindingFix } from './check.ts';

/** Adds to a list at the top level of a file, and starts the list if there is none. */
function addToList(source: YamlSource, key: string, item: string): SpanFix | undefined {
  const { text, root } = source;
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const insertion = (at: number, inserted: string): SpanFix => ({
    title: `Add ${quote(item)} to ${quote(key)}`,
    sure: false,
    edits: [{ start: at, end: at, text: inserted }],
  });

  const list = source.node([key]);
  if (!list) {
    const isBlock = root.type === 'map' && !root.flow;
    const end = lineAround(text, source.span(['kind']).end).end;
    return isBlock ? insertion(end, `${newline}${key}: [${item}]`) : undefined;
  }
  if (list.type !== 'list') return undefined;
  const last = list.items.at(-1);
  if (!last) return insertion(list.start + 1, item);
  if (list.flow) return insertion(last.end, `, ${item}`);
  const line = lineAround(text, last.start);
  return insertion(line.end, newline + text.slice(line.start, last.start) + item);
}

/** Never sure: another pack brings its cards and zombies into the game as well. */
export function addToUses({ source }: Subject, pack: string): SpanFix | undefined {
  return addToList(source, 'uses', pack);
}

export function addToModules(
  { file, source }: ManifestFile,
  module: ModuleId,
): FindingFix | undefined {
  const fix = addToList(source, 'modules', module);
  return fix && { ...fix, title: `${fix.title} in pack.yaml`, sure: false, file };
}
