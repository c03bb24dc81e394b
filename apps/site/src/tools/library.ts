import { builtInLibrary } from '@shamble/packs';
import { type ContentKind, type Pack, packsInUse } from '@shamble/schema';

/** Built-in packs and those beneath them, with only the kinds of file that a tool reads. */
export function packsWith(ids: readonly string[], kinds: readonly ContentKind[]): Pack[] {
  return packsInUse(builtInLibrary, ids).map(({ manifest, files }) => ({
    manifest,
    files: files.filter(({ content }) => kinds.includes(content.kind)),
  }));
}
