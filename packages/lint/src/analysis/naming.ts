import type { Namespace, Span } from '@shamble/schema';
import { joinWords } from '@shamble/schema/internal';
import type { Mention } from './mentions.ts';
import type { Subject } from './subject.ts';

const NOUNS: Partial<Record<Namespace, string>> = {
  spawn: 'spawn zone',
  'zombi-card': 'card',
  setup: 'set-up',
  rule: 'special rule',
};

/** What to call a name from these namespaces. */
export function nounFor(namespaces: readonly Namespace[]): string {
  if (namespaces.includes('cell')) return 'place';
  if (namespaces.length > 2) return 'token';
  return joinWords(
    namespaces.map((namespace) => NOUNS[namespace] ?? namespace),
    'or',
  );
}

/** Just the name: without its quotes, or the turn of a tile. */
export function nameSpan(subject: Subject, { name, path, part }: Mention): Span {
  const span = subject.source.span(subject.inText(path), part);
  const at = subject.source.text.slice(span.start, span.end).indexOf(name);
  return at < 0 ? span : { start: span.start + at, end: span.start + at + name.length };
}
