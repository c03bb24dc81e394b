import { type ContentOf, catalogFor, contentsOf, type Library, type Pack } from '@shamble/schema';

const TOOL_KINDS = ['deck', 'skills', 'zombies'] as const;

export type EditionId = 'first' | 'second';

/** The built-in packs of each edition of Zombicide that bring cards. */
export const EDITION_PACKS: Record<EditionId, string[]> = {
  first: ['prison-outbreak', 'toxic-city-mall'],
  second: ['zombicide-2e'],
};

/** A pack's decks, skills and zombies for an edition. One pack may hold files for both. */
export function filesFor(
  edition: EditionId,
  pack: Pack,
  library: Library,
): ContentOf<(typeof TOOL_KINDS)[number]>[] {
  return TOOL_KINDS.flatMap((kind) => contentsOf([pack], kind)).filter(({ uses }) =>
    catalogFor(library, uses, pack.manifest.id).modules.has(`${edition}-edition`),
  );
}
