import * as z from 'zod';
import type { Annotations } from './common/annotations.ts';
import { type ContentKind, contentSchemas } from './kinds/content.ts';

/** Validators in strict mode refuse keywords that they do not know. */
const OWN_KEYWORDS = [
  'refers',
  'keywords',
  'declares',
  'tag',
  'vocabulary',
  'needs',
  'fields',
  'sample',
  'prose',
] satisfies (keyof Annotations)[];

/** The JSON Schema (draft 7) of a kind of file, for key completion and help in any YAML editor. */
export function jsonSchemaOf(kind: ContentKind): z.core.JSONSchema.BaseSchema {
  const schema = z.toJSONSchema(contentSchemas[kind], {
    target: 'draft-7',
    io: 'input',
    override: ({ jsonSchema }) => {
      if (jsonSchema.sample) jsonSchema.description += ` For example: \`${jsonSchema.sample}\``;
      if (jsonSchema.vocabulary) jsonSchema.minProperties = 1;
      for (const keyword of OWN_KEYWORDS) delete jsonSchema[keyword];
    },
  });
  return { ...schema, title: `Shamble ${kind}` };
}
