import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { gender, languageTag, prose } from '../common/values.ts';

const noun = z.strictObject({
  one: prose.optional().describe('Its singular. By default, `other`.'),
  two: prose.optional().describe('Its form for two, in a language that has one.'),
  few: prose.optional().describe('Its form for a few, in a language that has one.'),
  many: prose.optional().describe('Its form for many, in a language that has one.'),
  other: prose.describe('Its plural, and its form for any other number.'),
  gender,
});
export type NounForms = z.infer<typeof noun>;

const words = z.record(z.string().min(1), prose);

const grammar = z.strictObject({
  articles: z
    .array(prose)
    .optional()
    .describe('Words that open a name or a sentence, and lose their capital inside another.'),
  vowels: prose.optional().describe('The letters that `before-vowel` looks for.'),
  'before-vowel': words
    .optional()
    .describe('What a word and its space become before a vowel, as in `{ a: "an ", le: l’ }`.'),
  contractions: words.optional().describe('Two words that become one, as in `{ de le: du }`.'),
});

export const languageFile = z.strictObject({
  format,
  kind: kind('language'),
  ...header,
  language: languageTag.describe('The language that it teaches, such as `de` or `pt-BR`.'),
  grammar: grammar.default({}).describe('How a message joins what is put into it.'),
  messages: words.default({}).describe('Sentences and labels by key, in ICU MessageFormat.'),
  nouns: z.record(z.string().min(1), noun).default({}).describe('Things that are counted, by key.'),
  names: z
    .record(z.string().min(1), z.union([prose, noun]))
    .default({})
    .describe("The names and texts of other packs' pieces, by what those packs call them."),
});
export type LanguageFile = z.infer<typeof languageFile>;
