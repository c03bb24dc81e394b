import type { Box } from '@shamble/render';

export interface SvgParts {
  readonly viewBox: Box;
  /** The root's children. A key stays the same for as long as its markup does. */
  readonly parts: readonly { readonly key: string; readonly markup: string }[];
}

/**
 * Cuts up a picture from `@shamble/render`, in which only tags have angle brackets. A keystroke
 * changes few parts, and the browser then need not lay out and paint the rest again.
 */
export function svgParts(svg: string): SvgParts {
  const [x = 0, y = 0, width = 1, height = 1] =
    /viewBox="(.+?)"/.exec(svg)?.[1]?.split(' ').map(Number) ?? [];
  const parts: { key: string; markup: string }[] = [];
  const seen = new Map<string, number>();
  let depth = 0;
  let start = 0;
  for (const { 0: tag, index } of svg.matchAll(/<[^>]+>/g)) {
    if (depth === 1) start = index;
    if (tag.startsWith('</')) depth--;
    else if (!tag.endsWith('/>')) depth++;
    if (depth !== 1 || tag.startsWith('<svg')) continue;
    const markup = svg.slice(start, index + tag.length);
    const twins = seen.get(markup) ?? 0;
    seen.set(markup, twins + 1);
    parts.push({ key: twins + markup, markup });
  }
  return { viewBox: { x, y, width, height }, parts };
}
