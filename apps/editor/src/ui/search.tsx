import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The items whose words hold every word of the query, whatever their case and accents. */
export function matching<T>(items: readonly T[], query: string, wordsOf: (item: T) => string): T[] {
  const wanted = plain(query).split(/\s+/);
  return items.filter((item) => wanted.every((word) => plain(wordsOf(item)).includes(word)));
}

export function SearchBox({ label, query }: { label: string; query: Signal<string> }): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={query}
      onInput={({ currentTarget }) => (query.value = currentTarget.value)}
    />
  );
}
