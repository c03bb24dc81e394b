import * as z from 'zod';
import { id, languageTag, prose, provenance, refers } from './values.ts';

/** The version of the content format that this release reads and writes. */
export const FORMAT = 1;

const waiver = z.strictObject({
  code: z.string().min(1).describe('The code of the finding, such as `unreachable-goal`.'),
  reason: prose.describe('Why the finding is wanted here.'),
  about: z
    .string()
    .optional()
    .describe('Waives only the findings whose message holds this text, such as an id.'),
});
export type Waiver = z.infer<typeof waiver>;

export const format = z.literal(FORMAT).describe('The version of the file format.');

export function kind<K extends string>(name: K): z.ZodLiteral<K> {
  return z.literal(name).describe('What the file holds.');
}

/** The keys, after `format` and `kind`, that every hand-written file has. */
export const header = {
  id: id.describe('A short name for links and other files, such as `pharmacy-run`.'),
  title: prose.describe('The name that players see.'),
  uses: z
    .array(refers('pack'))
    .default([])
    .describe('The packs whose rules, tiles and cards this file builds on, beside its own pack.'),
  description: prose.optional().describe('A sentence or two for lists and search.'),
  language: languageTag
    .optional()
    .describe("What it is written and printed in, such as `fr`. By default, its pack's, or `en`."),
  authors: z.array(prose).optional().describe('Who made it.'),
  provenance: provenance.optional(),
  waive: z.array(waiver).optional().describe('Findings of the validator that are intended.'),
};
