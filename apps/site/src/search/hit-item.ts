import type { Hit } from './search.ts';

/** A hit as a list item. Built from text nodes, because pages can hold fan-made text. */
export function hitItem({ url, excerpt, meta }: Hit): HTMLLIElement {
  const link = element(
    'a',
    element('strong', meta.title),
    element('small', [meta.game, meta.kind].filter(Boolean).join(' · ')),
    element('span', ...highlighted(excerpt, meta.title)),
  );
  link.href = url;
  return element('li', link);
}

function highlighted(excerpt: string, title: string): (string | HTMLElement)[] {
  const parts = excerpt
    .split(/<\/?mark>/)
    .map((part) => part.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
  // A record opens with its title, which the hit already shows.
  let skip = parts.join('').startsWith(`${title}. `) ? title.length + 2 : 0;
  return parts.flatMap((part, index) => {
    const text = part.slice(skip);
    skip = Math.max(0, skip - part.length);
    if (text === '') return [];
    return index % 2 === 1 ? element('mark', text) : text;
  });
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}
