import { capitalise } from '@shamble/schema/internal';

/** `very-hard` as "Very hard". */
export function spelledOut(id: string): string {
  return capitalise(id.replaceAll('-', ' '));
}

/** `fr` as "French", or as another language calls it. */
export function languageName(tag: string, inLanguage = 'en'): string {
  return new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
}
