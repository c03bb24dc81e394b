import * as z from 'zod';

/**
 * A schema that is used before it is defined. Selectors, counts and conditions each hold the
 * others, and their files must not import one another in a circle.
 */
export function forward<T>(): { schema: z.ZodType<T>; define(schema: z.ZodType<T>): void } {
  let defined: z.ZodType<T> = z.never();
  return {
    schema: z.lazy(() => defined),
    define(schema) {
      defined = schema;
    },
  };
}
