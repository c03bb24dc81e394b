/** A selector written as a map, and not as one or more names. */
export function isQuery<Query extends object>(
  selector: string | string[] | Query,
): selector is Query {
  return typeof selector === 'object' && !Array.isArray(selector);
}
