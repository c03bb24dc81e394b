import { contentKinds, type ReadResult } from '@shamble/schema';
import { isRecord } from '@shamble/schema/internal';

const OUR_KEYS = ['board', 'goals', 'special-rules', 'survivors', 'faces', 'chapters', 'cards'];

/**
 * Whether a YAML file is plainly some other tool's, such as a workflow or a lock file. One of ours
 * that has lost its header, or cannot be parsed, must not pass for that.
 */
export function isForeign({ source, text }: ReadResult): boolean {
  // Nothing can be told of a file that cannot be decoded.
  if (text.slice(0, 2).includes('\0')) return false;
  const entries = isRecord(source?.data)
    ? Object.entries(source.data)
    : Array.from(text.matchAll(/^["']?([\w-]+)["']?:\s*["']?([\w.]*)/gm), ([, key, value]) => [
        key,
        value,
      ]);
  const top = new Map(
    entries.map(([key, value]) => [
      String(key).toLowerCase(),
      typeof value === 'object' ? '' : String(value).toLowerCase(),
    ]),
  );
  if (contentKinds.some((kind) => kind === top.get('kind')) && !top.has('apiversion')) return false;
  const signs = [
    /^\d+$/.test(top.get('format') ?? ''),
    top.has('kind'),
    top.has('id') && top.has('title'),
    ...OUR_KEYS.map((key) => top.has(key)),
  ];
  return signs.filter(Boolean).length < 2;
}
