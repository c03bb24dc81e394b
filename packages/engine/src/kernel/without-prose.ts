/** Keys of a file that tell readers about it, and that no rule looks at. */
const ABOUT_A_FILE = new Set([
  'title',
  'description',
  'story',
  'rulings',
  'authors',
  'waive',
  'code',
  'difficulty',
  'minutes',
  'tiles-needed',
  'version',
  'license',
  'tags',
  'font',
  'language',
  'translates',
  'wording',
]);
const WORDING = new Set(['text', 'flavor', 'picture', 'provenance', 'hidden', 'gender']);

/**
 * Content without the prose that only prints. Names and the titles of special rules stay, since
 * states and reports hold them.
 */
export function withoutProse(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutProse);
  const isFile = 'format' in value && 'kind' in value;
  // An author may call a counter `text`; its value is a number, and counts.
  const kept = Object.entries(value).filter(
    ([key, item]) =>
      !(isFile && ABOUT_A_FILE.has(key)) && !(WORDING.has(key) && typeof item !== 'number'),
  );
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutProse(item)]));
}
