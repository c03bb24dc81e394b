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

/** A pack's definitions, and the file that is played if it is asked for. */
function filesToCarry({ files }: Pack, played?: Content): PackFile[] {
  const isPlayed = (content: Content): boolean =>
    content.kind === 'mission' && played?.kind === 'mission' && content.id === played.id;
  return files.filter(({ content }) => DEFINITIONS.includes(content.kind) || isPlayed(content));
}

/** A copy of a built-in pack on the disk counts as built in, until it is edited. */
function isBuiltIn(pack: Pack, builtIn: Library, played?: Content): boolean {
  const known = builtIn.get(pack.manifest.id);
  const identity = (each: Pack): string => fingerprint([each.manifest, filesToCarry(each, played)]);
  return known !== undefined && (known === pack || identity(known) === identity(pack));
}

/** The packs in use that are not built in, as JSON, which is YAML. */
export function packsToCarry(catalog: Catalog, builtIn: Library, mission?: Content): CarriedPacks {
  return catalog.packs
    .filter((pack) => !isBuiltIn(pack, builtIn, mission))
    .map((pack) => ({
      manifest: JSON.stringify(pack.manifest),
      files: Object.fromEntries(
        filesToCarry(pack, mission).map(({ path, content }) => [path, JSON.stringify(content)]),
      ),
    }));
}

/** What a saved game must carry to open anywhere: all that is not built in. */
export function sourcesOf(
  content: Content,
  catalog: Catalog,
  pack: string | undefined,
  builtIn: Library,
): { source?: string; packs?: CarriedPacks } {
  const home = catalog.packs.find(({ manifest }) => manifest.id === pack);
  const isShipped =
    home !== undefined &&
    isBuiltIn(home, builtIn) &&
    builtIn
      .get(home.manifest.id)
      ?.files.some(
        (file) =>
          file.content.kind === content.kind && fingerprint(file.content) === fingerprint(content),
      );
  const packs = packsToCarry(catalog, builtIn);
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
