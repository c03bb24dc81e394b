import * as z from 'zod';
import type { Namespace } from './annotations.ts';

const ID_PATTERN = /^[A-Za-z0-9][A-Za-z0-9_-]*$/;
export const ID_RULE = 'an id has only the letters a to z, digits and hyphens, as in `back-door`';

export const id = z.string().max(80).regex(ID_PATTERN, ID_RULE);

export function isId(text: string): boolean {
  return id.safeParse(text).success;
}

/** An id that brings a new name into a namespace. */
export function declares(namespace: Namespace): z.ZodString {
  return id.meta({ declares: namespace });
}

/** Names that several things of one namespace may share. */
export function tags(namespace: Namespace): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return z
    .array(id.meta({ declares: namespace, tag: true }))
    .default([])
    .describe('Group names. A rule that names a tag means everything that carries it.');
}

/** A name from one of the namespaces, or one of the keywords. */
export function refers(
  namespaces: Namespace | readonly Namespace[],
  keywords: readonly string[] = [],
): z.ZodString {
  return z
    .string()
    .min(1)
    .meta({ refers: [namespaces].flat(), keywords });
}

export function oneOrMore<T extends z.ZodType>(item: T): z.ZodUnion<readonly [T, z.ZodArray<T>]> {
  return z.union([item, z.array(item).min(1)]);
}

/** The items of a value that may be written as nothing, one item or a list. */
export function listOf<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value as T];
}

/** Markdown without HTML. */
export const prose = z.string().min(1).meta({ prose: true });

export const flavor = prose.optional().describe('A line of story, printed before the rule.');

export const languageTag = z
  .string()
  .regex(
    /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/,
    'a language is a code, as in `fr` or `pt-BR`',
  );

export const gender = z
  .enum(['masculine', 'feminine', 'neuter'])
  .optional()
  .describe('The gender of its name, in a language that has them.');

/** A whole number within limits that keep every game and search finite. */
export function whole(min: number, max = 1000): z.ZodInt {
  return z.int().min(min).max(max);
}

export function flag(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

export const dangerLevels = ['blue', 'yellow', 'orange', 'red'] as const;
export const dangerLevel = z.enum(dangerLevels);
export type DangerLevel = z.infer<typeof dangerLevel>;

export const color = z.enum(['red', 'blue', 'green', 'white', 'yellow', 'violet']);
export type Color = z.infer<typeof color>;

export const provenance = z
  .strictObject({
    source: z
      .enum(['rulebook', 'secondary', 'stand-in'])
      .describe(
        '`rulebook`: printed in the rules. `secondary`: from another public source. `stand-in`: invented, because the printed one is not known.',
      ),
    note: prose.optional().describe('Which source, or what was invented.'),
  })
  .describe('Where these facts come from. Original fan content needs none.');
export type Provenance = z.infer<typeof provenance>;
