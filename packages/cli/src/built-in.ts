import { builtInLibrary } from '@shamble/packs';
import { type Content, catalogFor, filesOf, type Library } from '@shamble/schema';
import { joinWords } from '@shamble/schema/internal';
import { UsageError } from './exit.ts';
import type { Loaded } from './load.ts';

const KINDS = ['mission', 'setup', 'campaign', 'deck', 'tiles'] as const;

/** A file of the built-in packs by its id, or as `pack/id`, since an installed command has no content folder. */
export function builtInFile(
  name: string,
  kinds: readonly Content['kind'][],
  library: Library = builtInLibrary,
): Loaded | undefined {
  const manifest = kinds.includes('pack') && builtInLibrary.get(name)?.manifest;
  if (manifest)
    return {
      content: manifest,
      pack: name,
      library,
      catalog: catalogFor(library, [], name),
      diagnostics: [],
    };
  const wanted = KINDS.filter((kind) => kinds.includes(kind));
  const found = [...library]
    .filter(([pack]) => builtInLibrary.has(pack))
    .flatMap(([pack, files]) =>
      wanted
        .flatMap((kind) => filesOf(files, kind))
        .filter(({ content: { id } }) => name === id || name === `${pack}/${id}`)
        .map(({ content }) => ({ content, pack })),
    );
  const [only, rival] = found;
  if (rival) {
    const names = found.map(({ content, pack }) => `${pack}/${content.id}`);
    throw new UsageError(`Several built-in packs have ${name}. Give ${joinWords(names, 'or')}.`);
  }
  if (!only) return undefined;
  const catalog = catalogFor(library, only.content.uses, only.pack);
  return { ...only, library, catalog, diagnostics: [] };
}
