import { capitalise } from '@shamble/schema/internal';

/** `very-hard` as "Very hard". */
export function spelledOut(id: string): string {
  return capitalise(id.replaceAll('-', ' '));
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

/** `fr` as "French". */
export function languageName(tag: string): string {
  return languageNames.of(tag) ?? tag;
}
