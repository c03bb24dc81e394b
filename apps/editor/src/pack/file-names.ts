import { isManifest, isPublished, isSafePath, roleOf } from '@shamble/schema';

/** The path that a file gets when it is renamed to `typed`, or why it cannot have that one. */
export function newPathFor(
  from: string,
  typed: string,
  others: readonly string[],
): { path: string } | { refusal: string } {
  const wanted = typed.trim().replaceAll('\\', '/');
  const ending = /\.\w+$/.exec(from)?.[0] ?? '';
  // The ending says what a file is, so under another one it would no longer be read.
  const isAlike =
    roleOf(from) === 'yaml'
      ? roleOf(wanted) === 'yaml'
      : wanted.toLowerCase().endsWith(ending.toLowerCase());
  const path = isAlike ? wanted : wanted.replace(/\.$/, '') + ending;
  if (path === from) return { path };
  if (!isSafePath(wanted))
    return {
      refusal: 'A name cannot be empty, lead out of the pack, or have any of : * ? " < > |.',
    };
  if (isManifest(from) || (isManifest(path) && others.length > 0))
    return { refusal: 'A pack is known by its pack.yaml, and no other file can have that name.' };
  if (roleOf(path) !== roleOf(from) || (isPublished(from) && !isPublished(path)))
    return { refusal: 'Under that name the file would no longer be part of the pack.' };
  const twin = others.find((other) => other.toLowerCase() === path.toLowerCase());
  return twin ? { refusal: `The draft already has "${twin}".` } : { path };
}
