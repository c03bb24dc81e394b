import {
  type CarriedPacks,
  type Catalog,
  type Content,
  type Library,
  type Pack,
  type PackFile,
  readContent,
  withPacks,
} from '@shamble/schema';
import { ContentError } from '../kernel/errors.ts';
import { fingerprint } from '../kernel/hash.ts';

const DEFINITIONS: readonly Content['kind'][] = ['tiles', 'deck', 'survivors', 'skills', 'zombies'];

function definitionsOf({ files }: Pack): PackFile[] {
  return files.filter(({ content }) => DEFINITIONS.includes(content.kind));
}

/** A copy of a built-in pack on the disk counts as built in, until it is edited. */
function isBuiltIn(pack: Pack, builtIn: Library): boolean {
  const known = builtIn.get(pack.manifest.id);
  const identity = (each: Pack): string => fingerprint([each.manifest, definitionsOf(each)]);
  return known !== undefined && (known === pack || identity(known) === identity(pack));
}

/** What a saved game must carry to open anywhere: all that is not built in, as JSON, which is YAML. */
export function sourcesOf(
  content: Content,
  catalog: Catalog,
  pack: string | undefined,
  builtIn: Library,
): { source?: string; packs?: CarriedPacks } {
  const carried = catalog.packs.filter((each) => !isBuiltIn(each, builtIn));
  const home = carried.some(({ manifest }) => manifest.id === pack) ? undefined : pack;
  const isShipped = builtIn
    .get(home ?? '')
    ?.files.some(
      (file) =>
        file.content.kind === content.kind && fingerprint(file.content) === fingerprint(content),
    );
  const packs = carried.map((each) => ({
    manifest: JSON.stringify(each.manifest),
    files: Object.fromEntries(
      definitionsOf(each).map((file) => [file.path, JSON.stringify(file.content)]),
    ),
  }));
  return {
    ...(!isShipped && { source: JSON.stringify(content) }),
    ...(packs.length > 0 && { packs }),
  };
}

export function readCarried(text: string, name: string): Content {
  const { content, problems } = readContent(text);
  if (content) return content;
  throw new ContentError(`The saved copy of ${name} is damaged. ${problems[0]?.message ?? ''}`);
}

/** The built-in packs and the carried ones. Throws `ContentError` if one of those is damaged. */
export function libraryWith(builtIn: Library, carried: CarriedPacks = []): Library {
  if (carried.length === 0) return builtIn;
  const packs = carried.map(({ manifest: text, files }): Pack => {
    const manifest = readCarried(text, 'pack.yaml');
    if (manifest.kind !== 'pack') throw new ContentError('The saved copy of pack.yaml is no pack.');
    return {
      manifest,
      files: Object.entries(files).map(([path, file]) => ({
        path,
        content: readCarried(file, path),
      })),
    };
  });
  return withPacks(builtIn, packs);
}
