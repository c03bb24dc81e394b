import type { MarkdownHeading } from 'astro';

/** A table of contents from the titles of a page's sections, by their anchors. */
export function headingsOf(titles: Record<string, string | false>): MarkdownHeading[] {
  return Object.entries(titles).flatMap(([slug, text]) => (text ? { depth: 2, slug, text } : []));
}
