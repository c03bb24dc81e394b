import { libraryWith } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { type CarriedPacks, type Library, withPacks } from '@shamble/schema';
import version1 from './version-1.json' with { type: 'json' };

/** The built-in packs as earlier releases shipped them, by content version. Never edit these. */
const EARLIER = new Map<number, unknown>([[1, version1]]);

const libraries = new Map<number, Library>();

/** The built-in packs that a saved game began with. */
export function builtInPacksOf({
  'content-version': version = 1,
}: {
  'content-version'?: number | undefined;
}): Library {
  if (!EARLIER.has(version)) return builtInLibrary;
  const library =
    libraries.get(version) ?? libraryWith(builtInLibrary, EARLIER.get(version) as CarriedPacks);
  libraries.set(version, library);
  return library;
}

/** A library of the user's, with other built-in packs in place of today's. */
export function withBuiltIn(library: Library, builtIn: Library): Library {
  const own = [...library].filter(([id, pack]) => pack !== builtInLibrary.get(id));
  return withPacks(
    builtIn,
    own.map(([, pack]) => pack),
  );
}
