import type { VNode } from 'preact';

/** An SVG from `@shamble/render`, which escapes all text in it. */
export function Picture({ svg }: { svg: string }): VNode {
  return <span class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
