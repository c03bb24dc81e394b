import { type Language, languageNamed, languageOf } from '@shamble/render';
import { entryAt } from '../packs/entries.ts';

/** A mission's page is in the mission's language. Every other is in English. */
export function languageOn({ url }: { url: URL }): Language {
  const entry = entryAt(url);
  return entry?.content.kind === 'mission'
    ? languageOf(entry.content, entry.catalog)
    : languageNamed('en');
}
